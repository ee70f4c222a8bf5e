function ruler(length = 12) {
  let chain = Promise.resolve();
  for (let i = 0; i < length; i++) chain = chain.then(() => console.log('microtask', i));
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
}

const ev = require('events');
const c = new AbortController();
const d = ev.addAbortListener(c.signal, (e) => console.log('ab', e.type));
c.abort();
ev.addAbortListener(c.signal, (e) => console.log('late', e));
ruler(2);
console.log(typeof d[Symbol.dispose]);
