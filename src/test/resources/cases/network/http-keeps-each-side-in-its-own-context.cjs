// An AsyncLocalStorage store follows a request's own callbacks, and never crosses the socket.
// runtimes: node node26
const { AsyncLocalStorage } = require('node:async_hooks');
const http = require('node:http');

const storage = new AsyncLocalStorage();
const server = http.createServer((request, response) => {
  console.log('handler sees', storage.getStore());
  storage.run('server', () => setImmediate(() => response.end('ok')));
});
const ask = (name, then) => storage.run(name, () => {
  http.get({ host: '127.0.0.1', port: server.address().port }, (response) => {
    console.log(name, 'sees', storage.getStore());
    response.resume().on('end', () => setImmediate(then));
  });
});
server.listen(0, '127.0.0.1', () => ask('first', () => ask('second', () => server.close())));
