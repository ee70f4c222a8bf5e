// What a parent gets of each kind of thing that a worker throws.
const { Worker } = require('worker_threads');
const thrown = [
  `Object.assign(new TypeError('t'), { code: 'E', detail: { a: [1] }, f() {} })`,
  `new (class Mine extends Error { name = 'Mine'; status = 4; })('m')`,
  `new (class Plain extends RangeError {})('p')`,
  `new Error('outer', { cause: new Error('inner') })`,
  `({ plain: 1 })`, `'text'`, `undefined`,
];
process.on('worker', (worker) => console.log('made', worker.threadId));
(function next() {
  if (thrown.length === 0) return;
  new Worker(`throw ${thrown.shift()}`, { eval: true }).on('exit', next).on('error', (e) => {
    if (e instanceof Error) console.log(e.name, e.message, { ...e }, e instanceof TypeError, e instanceof RangeError, e.cause?.message);
    else console.log(e);
  });
  process.nextTick(() => console.log('tick'));
})();
