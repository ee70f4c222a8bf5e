// Calls of a stream's iterator are answered in order, however many wait.
// runtimes: node26 node
const { Readable } = require('node:stream');

let hops = 0;
const hop = () => ++hops < 20 && queueMicrotask(hop);
const report = (name, answer) => answer.then(
  (result) => console.log(name, result, hops),
  (error) => console.log(name, error.message, hops),
);
const open = () => new Readable({ objectMode: true, read() {} }).on('error', () => {});

const [waiting, promised, failing] = [open(), open(), open()];
const first = waiting[Symbol.asyncIterator]();
for (const method of ['next', 'next', 'return', 'next']) report(`waiting ${method}`, first[method]('given'));
promised.push(Promise.resolve('awaited'));
report('promised', promised[Symbol.asyncIterator]().next());
report('failing', failing[Symbol.asyncIterator]().next());
report('thrown', open()[Symbol.asyncIterator]().throw(new Error('in')));
hop();
setImmediate(() => {
  hops = 0;
  hop();
  waiting.push(1);
  waiting.push(2);
  failing.destroy(new Error('broken'));
});
