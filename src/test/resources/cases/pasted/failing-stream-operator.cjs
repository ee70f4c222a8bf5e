// runtimes: node node26
const sleep = (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value));

const { Readable } = require('stream');
const countMicrotasks = (n) => {
  let p = Promise.resolve();
  for (let i = 0; i < 25; i++) p = p.then(() => console.log(n, i));
};
(async () => {
  for (const f of [
    (x) => {
      countMicrotasks(x);
      if (x == 2) throw Error('a');
      return x;
    },
    async (x) => {
      countMicrotasks(x);
      if (x == 2) throw Error('b');
      return x;
    },
  ]) {
    try {
      for await (const x of Readable.from([1, 2, 3]).map(f)) console.log('got', x);
    } catch (e) {
      console.log(e.message);
    }
    await sleep(1);
  }
})();
