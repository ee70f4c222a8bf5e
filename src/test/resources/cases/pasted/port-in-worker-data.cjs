const { Worker, isMainThread, workerData, MessageChannel } = require('worker_threads');
if (isMainThread) {
  const c = new MessageChannel();
  c.port2.postMessage('early');
  new Worker(__filename, { workerData: { p: c.port1 }, transferList: [c.port1] });
  c.port2.once('message', console.log);
} else workerData.p.once('message', (v) => workerData.p.postMessage(v + '!'));
