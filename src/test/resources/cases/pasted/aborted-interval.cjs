const tp = require('timers/promises');
const countMicrotasks = (n) => {
  let p = Promise.resolve();
  for (let i = 0; i < 8; i++) p = p.then(() => console.log(n, i));
};
(async () => {
  const c = new AbortController();
  const p = tp.setImmediate(1, { signal: c.signal });
  p.then(() => console.log('res'));
  let n = 0;
  try {
    for await (const x of tp.setInterval(5, 0, { signal: c.signal })) {
      console.log('tick');
      if (++n == 2)
        setTimeout(() => {
          c.abort();
          countMicrotasks('a');
        }, 1);
    }
  } catch (e) {
    console.log(e.name);
  }
})();
