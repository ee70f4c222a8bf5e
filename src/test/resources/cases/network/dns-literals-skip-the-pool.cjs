// An address needs no lookup: the callback is a tick, and the promise is already fulfilled.
// runtimes: node node26
const dns = require('node:dns');

setImmediate(() => console.log('immediate'));
dns.promises.lookup('::1').then(console.log);
dns.lookup('127.0.0.1', { all: true }, console.log);
try {
  dns.lookup('localhost', 5, () => {});
} catch (error) {
  console.log(error.code, error.message);
}
