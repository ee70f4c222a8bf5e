// runtimes: node node26
// Each line says in which generation of microtasks it is printed.
let generation = 0;
globalThis.log = (text) => console.log(generation, text);
const count = () => { if (++generation < 30) queueMicrotask(count); };
const all = ['./leaf.mjs', './leaf.mjs', './top.mjs', './plain.cjs', './awaits.mjs', './throws.mjs', './throws.mjs', './none.mjs', './unlinked.mjs'];
(function next() {
  const specifier = all.shift();
  if (!specifier) return;
  generation = 0;
  queueMicrotask(count);
  process.nextTick(log, 'tick');
  import(specifier).then(() => log(specifier), (error) => log(error.code ?? error.name));
  setImmediate(next);
})();
