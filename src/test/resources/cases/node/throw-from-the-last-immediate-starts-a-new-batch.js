// After a handled throw from a batch's last immediate, the next batch runs at once, before any microtask.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
setImmediate(() => setImmediate(() => console.log('next batch')));
setImmediate(() => {
  queueMicrotask(() => console.log('microtask'));
  throw new Error('last');
});
