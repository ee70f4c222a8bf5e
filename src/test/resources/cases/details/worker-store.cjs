// A worker's events have the store under which it was made.
const { AsyncLocalStorage } = require('async_hooks');
const { Worker } = require('worker_threads');
const storage = new AsyncLocalStorage();
const worker = storage.run('made', () => new Worker(`require('worker_threads').parentPort.postMessage(1)`, { eval: true }));
storage.run('listen', () => {
  for (const name of ['message', 'exit']) worker.on(name, () => console.log(name, storage.getStore()));
});
