// 'readable' announces data, and read(n) takes it in pieces.
// runtimes: node node26
const stream = require('node:stream');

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

const parts = [Buffer.from([0xc3]), Buffer.from([0xa9, 0x61]), 'bcd', null];
const source = new stream.Readable({ read() { setImmediate(() => this.push(parts.shift())); } });
spin();
watch('source', source.setEncoding('utf8'), 'readable end close').on('readable', () => {
  for (let piece; (piece = source.read(2)) !== null;) log('read', piece);
});
stream.finished(source, (error) => log('finished', error));
