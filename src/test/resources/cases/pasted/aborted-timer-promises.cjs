const sleep = (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value));

const tp = require('timers/promises');
const countMicrotasks = (n) => {
  let p = Promise.resolve();
  for (let i = 0; i < 8; i++) p = p.then(() => console.log(n, i));
};
(async () => {
  let c = new AbortController();
  tp.setTimeout(50, 0, { signal: c.signal }).catch((e) => console.log(e.name));
  countMicrotasks('a');
  c.abort();
  await sleep(2);
  c = new AbortController();
  tp.setImmediate(1, { signal: c.signal }).catch((e) => console.log(e.name));
  countMicrotasks('b');
  c.abort();
})();
