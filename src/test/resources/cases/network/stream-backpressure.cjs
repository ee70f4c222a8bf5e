// A slow writable pauses its source until it drains.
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

const source = watch('source', stream.Readable.from(['a', 'b', 'c']), 'resume end close');
const upper = new stream.Transform({
  transform: (chunk, encoding, done) => done(null, `${chunk}`.toUpperCase()),
  flush: (done) => done(null, '!'),
});
const sink = new stream.Writable({
  highWaterMark: 1,
  write(chunk, encoding, done) {
    log('write', `${chunk}`);
    setImmediate(done);
  },
});
spin();
source.pipe(watch('upper', upper, 'pause resume finish end close')).pipe(watch('sink', sink, 'drain finish close'));
