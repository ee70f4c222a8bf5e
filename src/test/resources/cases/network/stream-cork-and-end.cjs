// Corked writes leave together, and a write after the end is an error.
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

const sink = new stream.Writable({
  construct(done) { log('construct'); done(); },
  writev(entries, done) { log('writev', entries.length); done(); },
  final(done) { log('final'); setImmediate(done); },
});
watch('sink', sink, 'finish error close').cork();
sink.write('a', () => log('a written'));
sink.write('b');
sink.end('c', () => log('end callback'));
sink.on('close', () => sink.write('d', (error) => log(error.code)));
