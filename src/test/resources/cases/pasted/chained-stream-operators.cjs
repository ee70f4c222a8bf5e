// runtimes: node node26
const { Readable } = require('stream');
const countMicrotasks = (n) => {
  let p = Promise.resolve();
  for (let i = 0; i < 25; i++) p = p.then(() => console.log(n, i));
};
(async () => {
  console.log(
    await Readable.from([1, 2, 3]).reduce((a, x) => {
      countMicrotasks(x);
      return a + x;
    }),
  );
  console.log(
    await Readable.from([1, 2, 3, 4])
      .map((x) => {
        console.log('f', x);
        countMicrotasks(x);
        return x;
      })
      .drop(1)
      .take(2)
      .toArray(),
  );
  console.log(
    await Readable.from([1, 2])
      .flatMap((x) => {
        countMicrotasks(x);
        return [x, x];
      })
      .toArray(),
  );
})();
