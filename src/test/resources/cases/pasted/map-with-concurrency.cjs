// runtimes: node node26
const sleep = (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value));

const { Readable } = require('stream');
(async () => {
  for await (const x of Readable.from([30, 5, 10, 3]).map(
    async (x) => {
      console.log('s', x);
      await sleep(x * 10);
      console.log('e', x);
      return x;
    },
    { concurrency: 2 },
  ))
    console.log(x);
})();
