const sleep = (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value));

const { AsyncLocalStorage: A } = require('async_hooks');
const s = new A();
const e = new (require('events'))();
e.on('x', () => console.log(s.getStore()));
for (const i of [1, 2])
  s.run(i, async () => {
    await sleep(i * 10);
    e.emit('x');
    require('fs').readFile(__filename, () => console.log('f', s.getStore()));
    await {
      then(r) {
        console.log('th', s.getStore());
        r();
      },
    };
  });
process.on('unhandledRejection', () => console.log('u', s.getStore()));
s.run(9, () => Promise.reject(1));
