function ruler(length = 12) {
  let chain = Promise.resolve();
  for (let i = 0; i < length; i++) chain = chain.then(() => console.log('microtask', i));
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
}

const { port1, port2 } = new MessageChannel();
port1.onmessage = (e) => {
  console.log(e.data, e.ports);
  port1.close();
};
port2.on('close', () => console.log('closed'));
port2.postMessage({ a: new Map([[1, 2]]) });
ruler(1);
