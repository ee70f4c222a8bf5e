// headersTimeout and requestTimeout cut off a request that arrives too slowly, and no other.
// runtimes: node node26 node18
const http = require('node:http');
const net = require('node:net');

const get = (path) => `GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`;
const halfAPost = 'POST /wait HTTP/1.1\r\nHost: a\r\nContent-Length: 5\r\n\r\nab';
const LIMITS = { headersTimeout: 100, requestTimeout: 200, connectionsCheckingInterval: 20 };

function trial(name, bytes, prepare) {
  const seen = [];
  const server = http.createServer(LIMITS, (request, response) => {
    request.on('error', (error) => seen.push(`request ${error.code}`));
    if (request.url === '/now') response.end();
    if (request.url === '/late') setTimeout(() => response.end(), 400);
  });
  prepare?.(server, seen);
  return new Promise((resolve) => server.listen(0, '127.0.0.1', () => {
    const client = net.connect(server.address().port, '127.0.0.1', () => client.write(bytes));
    client.on('data', (reply) => seen.push(...String(reply).match(/HTTP.*/g)));
    setTimeout(() => {
      resolve(`${name}: ${seen.join(', ')}; ${client.destroyed ? 'closed' : 'open'}`);
      client.destroy();
      server.close();
    }, 900);
  }));
}

Promise.all([
  trial('silence', ''),
  trial('half a body', halfAPost),
  trial('a slow handler', get('/late')),
  trial('half a second request', `${get('/now')}GET /`),
  trial('a listener', 'GET /', (server, seen) => server.on('clientError', (error, socket) => {
    seen.push(error.code);
    socket.destroy();
  })),
  trial('no limit on the whole', halfAPost, (server) => { server.requestTimeout = 0; }),
]).then((lines) => console.log(lines.join('\n')));

for (const options of [{ headersTimeout: 5, requestTimeout: 2 }, { connectionsCheckingInterval: '1' }]) {
  try {
    http.createServer(options);
  } catch (error) {
    console.log(error.message);
  }
}
