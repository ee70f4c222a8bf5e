// A write after both sides have ended is an error.
// runtimes: node node26
const net = require('node:net');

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

const server = net.createServer((socket) => {
  log('connection');
  watch('server socket', socket, 'end finish error close');
  socket.end('bye');
  socket.resume();
  server.close();
});
watch('server', server, 'close').listen(0, '127.0.0.1', () => {
  spin();
  const dial = (name) => watch(name, net.connect(server.address().port, '127.0.0.1'), 'connect ready data end finish error close');
  const client = dial('client');
  client.on('finish', () => client.write('more', (error) => log('callback', error.code)));
});
