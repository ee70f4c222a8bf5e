// One failing stage destroys the whole pipeline.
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

const failing = new stream.Transform({
  objectMode: true,
  transform: (n, encoding, done) => (n < 2 ? done(null, n) : done(Object.assign(new Error(), { code: 'TOO_BIG' }))),
});
stream.pipeline(
  watch('source', stream.Readable.from([1, 2, 3]), 'end error close'),
  watch('middle', failing, 'error close'),
  watch('sink', new stream.PassThrough({ objectMode: true }), 'data error close'),
  (error) => log('pipeline', error.code),
);
