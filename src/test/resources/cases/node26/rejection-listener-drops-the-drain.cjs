// A rejection listener that throws drops the drain, which on Node 26 comes back only after an immediate.
// runtimes: node node26 node18 node10
process.on('unhandledRejection', (e) => {
  console.log('rejected', e.message);
  if (e.message !== 'a') return;
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('microtask'));
  Promise.reject(new Error('inner'));
  throw e;
});
process.on('uncaughtException', (e) => console.log('caught', e.message));
process.on('rejectionHandled', () => console.log('handled late'));
setTimeout(() => {
  Promise.reject(new Error('a'));
  const dropped = Promise.reject(new Error('b'));
  setImmediate(() => console.log('immediate'));
  setTimeout(() => { dropped.catch(() => {}); Promise.reject(new Error('c')); }, 20);
}, 60);
