// Every event of one GET, on both sides.
// runtimes: node node26
const http = require('node:http');

// Each line ends with the check phases so far, and the ticks since the queues were last empty.
let [turn, ticks, drained] = [0, 0, true];
const spin = () => { if (++turn < 60) setImmediate(spin); };
const countTick = () => { if (++ticks < 12) process.nextTick(countTick); };
function log(...words) {
  if (drained) {
    [ticks, drained] = [0, false];
    process.nextTick(countTick);
    process.nextTick(queueMicrotask, () => { drained = true; });
  }
  console.log(...words, `(turn ${turn}, tick ${ticks})`);
}
function watch(name, emitter, events) {
  for (const event of events.split(' ')) {
    emitter.on(event, (value) => log(name, event, value?.code ?? (event === 'data' ? `${value}` : '')));
  }
  return emitter;
}

const server = http.createServer((request, response) => {
  log('request', request.method, request.url);
  watch('request', request, 'end aborted error close');
  watch('response', response, 'finish error close');
  response.end('ok', () => log('end callback'));
});
function send(options, then = () => server.close()) {
  const request = http.request({ host: '127.0.0.1', port: server.address().port, ...options }, (response) => {
    const { date, ...headers } = response.headers;
    log('answer', response.statusCode, JSON.stringify(headers), request.reusedSocket);
    watch('answer', response, 'data end aborted error close');
  });
  return watch('client', request, 'socket finish error close').on('close', then);
}
server.on('connection', (socket) => watch('server socket', socket, 'close'));
watch('server', server, 'connection close').listen(0, '127.0.0.1', () => {
  spin();
  send({}).end();
});
