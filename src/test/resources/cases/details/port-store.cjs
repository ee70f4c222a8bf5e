// A port closes under the store under which it was made.
const { AsyncLocalStorage } = require('async_hooks');
const storage = new AsyncLocalStorage();
const { port1 } = storage.run('made', () => new MessageChannel());
storage.run('listen', () => port1.on('close', () => console.log(storage.getStore())));
storage.run('close', () => port1.close());
