// Which waiting functions a stack trace names, and where they stand.
const show = (what) => (e) =>
  console.log(what, (e.errors?.[0] ?? e).stack.split('\n').slice(1)
    .filter((line) => /main\.|Promise\.(all|any)/.test(line))
    .map((line) => line.trim().replace(/[^ (]*main\.\w+/, 'main').replace(/ \[as .*\]/, '')).join(' | '));
async function fail() { await null; throw new Error('x'); }
async function one() { const value = 1 + await fail(); }
async function returned() { return fail(); }
async function over(f) { await f(); }
class Store { async load() { await fail(); } static async open() { await new Store().load(); } }
async function* rows() { await fail(); }
async function* direct() { await null; throw new Error('x'); }
async function each(source) { for await (const row of source()) {} }
const kinds = {
  one,
  returned: () => over(returned),
  method: () => Store.open(),
  all: () => over(() => Promise.all([1, one()])),
  any: () => over(() => Promise.any([one()])),
  race: () => over(() => Promise.race([one()])),
  settled: async () => { throw (await Promise.allSettled([one()]))[0].reason; },
  chained: () => over(() => fail().then(() => {}).finally(() => {})),
  handler: () => over(() => Promise.resolve().then(function handle() { throw new Error('x'); })),
  wrapped: () => over(() => new Promise((resolve, reject) => fail().then(resolve, reject))),
  twice: () => { const shared = fail(); shared.catch(() => {}); return over(() => shared); },
  generator: () => each(rows),
  direct: () => each(direct),
  timer: () => over(() => new Promise((_, reject) => setTimeout(function late() { reject(new Error('x')); }))),
  deep: async function deep(n = 15) { await (n ? deep(n - 1) : fail()); },
};
const names = Object.keys(kinds);
(function next() {
  const name = names.shift();
  if (name) kinds[name]().catch(show(name)).then(() => setImmediate(next));
})();
