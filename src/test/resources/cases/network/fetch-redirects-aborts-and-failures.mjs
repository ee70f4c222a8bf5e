// fetch follows redirects, obeys a signal, and wraps a network error in a TypeError.
// runtimes: node node26
import { once } from 'node:events';
import { createServer } from 'node:http';

const server = createServer((request, response) => {
  if (request.url === '/old') response.writeHead(302, { Location: '/new' }).end();
  else if (request.url === '/cut') request.socket.destroy();
  else if (request.url !== '/never') response.end(JSON.stringify([request.method, request.headers['x-a']]));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;
const report = (error) => console.log(error.name, error.message, error.cause?.code);

const moved = await fetch(`${origin}/old`, { method: 'POST', body: 'x', headers: { 'X-A': '1' } });
console.log(moved.redirected, moved.url.slice(origin.length), await moved.clone().text(), await moved.json());
await moved.text().catch(report);
await fetch(`${origin}/never`, { signal: AbortSignal.timeout(30) }).catch(report);
await fetch(`${origin}/cut`).catch(report);
await fetch('/relative').catch(report);
server.close();
server.closeAllConnections();
await once(server, 'close');
console.log(new Headers({ B: '1', a: '2' }), [...new Headers([['b', '1'], ['a', '2'], ['B', '3']])]);
console.log(Response.json({ a: 1 }, { status: 201 }));
new Response('text').text().then(console.log);
