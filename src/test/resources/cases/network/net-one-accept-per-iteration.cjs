// Clients connect in one poll, but the server accepts them one an iteration.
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
  socket.on('data', (name) => {
    socket.end(`hello ${name}`);
    if (`${name}` === 'c') server.close();
  });
});
watch('server', server, 'close').listen(0, '127.0.0.1', () => {
  spin();
  const dial = (name) => watch(name, net.connect(server.address().port, '127.0.0.1'), 'connect ready data end finish error close');
  for (const name of 'abc') dial(name).write(name);
});
