// HTTP is text over a socket: pipelined requests are answered in order, and nonsense gets a 400.
// runtimes: node node26
const http = require('node:http');
const net = require('node:net');

const server = http.createServer((request, response) => {
  response.sendDate = false;
  response.setHeader('Set-Cookie', ['a=1', 'b=2']);
  setTimeout(() => response.end(request.url), request.url === '/slow' ? 20 : 0);
});
async function say(text) {
  const socket = net.connect(server.address().port, '127.0.0.1');
  let reply = '';
  socket.write(text);
  for await (const chunk of socket) reply += chunk;
  console.log(JSON.stringify(reply));
}
server.listen(0, '127.0.0.1', async () => {
  await say('GET /slow HTTP/1.1\r\nHost: x\r\n\r\nGET /quick HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n');
  await say('GET /old HTTP/1.0\r\n\r\n');
  await say('hello\n');
  server.close();
});
