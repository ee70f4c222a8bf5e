// An agent emits 'free' for a socket that it opens in place of a lost one, and for one given back.
// runtimes: node node26
const http = require('node:http');

const agent = new http.Agent({ keepAlive: true, maxSockets: 1 }).on('free', () => console.log('agent free'));
const server = http.createServer((request, response) => {
  response.on('prefinish', () => console.log('prefinish'));
  if (request.url === '/lost') response.destroy();
  else response.end();
});
server.listen(0, '127.0.0.1', () => {
  for (const path of ['/lost', '/kept']) {
    http.get({ host: '127.0.0.1', port: server.address().port, path, agent }, (answer) => answer.resume())
      .on('socket', (socket) => socket.on('free', () => console.log('socket free')))
      .on('error', (error) => console.log(path, error.code))
      .on('close', () => {
        console.log(path, 'close');
        if (path === '/kept') setImmediate(() => server.close());
      });
  }
});
