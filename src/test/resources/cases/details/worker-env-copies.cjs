// process.env holds only text, and each worker has a copy or the one that it is given.
const { Worker } = require('worker_threads');
process.env.N = 5; process.env.U = undefined; process.env.O = { toString: () => 'o' };
process.env.N = 6;
Object.assign(process.env, { B: true });
console.log([process.env.N, process.env.U, process.env.O, process.env.B], delete process.env.B, process.env.B);
try { process.env.S = Symbol(); } catch (error) { console.log(error.name); }
const code = `process.env.W = 1; require('worker_threads').parentPort.postMessage([process.env.N, process.env.G, process.env.W])`;
const first = new Worker(code, { eval: true });
process.env.N = 7;
first.on('message', (seen) => {
  console.log(seen, process.env.W);
  new Worker(code, { eval: true, env: { G: 2 } }).on('message', console.log);
});
