// Which connections server.close() ends at once depends on the release.
// runtimes: node node26 node18
const http = require('node:http');
const net = require('node:net');

const server = http.createServer((request, response) => response.end()).listen(0, '127.0.0.1', () => {
  const [unused, used] = [0, 1].map(() => net.connect(server.address().port, '127.0.0.1').resume());
  used.write('GET / HTTP/1.1\r\nHost: a\r\n\r\n');
  used.once('data', () => {
    server.close(() => console.log('closed'));
    setTimeout(() => {
      console.log('unused:', unused.destroyed, 'used:', used.destroyed);
      unused.destroy();
      used.destroy();
    }, 300);
  });
});
