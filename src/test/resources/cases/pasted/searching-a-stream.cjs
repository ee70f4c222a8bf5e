// runtimes: node node26
const sleep = (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value));

const { Readable } = require('stream');
const countMicrotasks = (n) => {
  let p = Promise.resolve();
  for (let i = 0; i < 25; i++) p = p.then(() => console.log(n, i));
};
(async () => {
  for (const k of ['find', 'some', 'every', 'forEach']) {
    console.log(
      k,
      await Readable.from([1, 2, 3])
        .on('close', () => console.log('close'))
        [k]((x) => {
          console.log('f', x);
          countMicrotasks(x);
          return x == 2;
        }),
    );
    await sleep(1);
  }
})();
