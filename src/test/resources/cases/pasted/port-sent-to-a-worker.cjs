const { Worker, isMainThread, parentPort, MessageChannel } = require('worker_threads');
if (isMainThread) {
  const w = new Worker(__filename);
  const c = new MessageChannel();
  w.postMessage({ p: c.port1 }, [c.port1]);
  c.port2.on('message', console.log).on('close', () => console.log('close'));
} else
  parentPort.once('message', (v) => {
    v.p.postMessage('hi');
    v.p.close();
  });
