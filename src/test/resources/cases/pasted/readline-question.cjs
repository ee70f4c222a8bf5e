// runtimes: node node26
function ruler(length = 12) {
  let chain = Promise.resolve();
  for (let i = 0; i < length; i++) chain = chain.then(() => console.log('microtask', i));
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
}

const rl = require('readline'),
  { Readable } = require('stream');
const i = rl.createInterface({ input: Readable.from(['a\r', '\nb\nc']), output: process.stdout });
for (const e of ['line', 'pause', 'close']) i.on(e, (x) => console.log(e, x));
i.question('q? ', (a) => console.log('ans', a));
ruler(3);
