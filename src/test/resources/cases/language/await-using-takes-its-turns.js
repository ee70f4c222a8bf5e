// How many microtasks each kind of resource costs as its block ends.
// runtimes: node node26
let turn;
const log = (text) => console.log(' ', turn, text);
const plain = (fails) => ({ [Symbol.dispose]() { log('dispose'); if (fails) throw new Error('plain'); return new Promise(() => {}); } });
const later = (work = () => {}) => ({ [Symbol.asyncDispose]() { log('asyncDispose'); return work(); } });
const fail = () => { throw new Error('later'); };
const trials = {
  async value() { await using a = later(); },
  async promise() { await using a = later(async () => {}); },
  async slow() { await using a = later(async () => { await 0; await 0; }); },
  async thenable() { await using a = later(() => ({ then: (go) => go() })); },
  async two() { await using a = later(), b = later(); return 1; },
  async fallback() { await using a = plain(); },
  async fallbackThrows() { await using a = plain(true); },
  async throws() { await using a = later(fail); },
  async rejects() { await using a = later(async () => fail()); },
  async suppresses() { await using a = later(async () => fail()); using b = plain(true); throw new Error('body'); },
  async oneNull() { await using a = null; },
  async threeNulls() { await using a = null, b = undefined, c = null; },
  async nullThenAsync() { await using a = later(), b = null; },
  async asyncThenNull() { await using a = null, b = later(); },
  async nullThenPlain() { using a = plain(); await using b = null; },
  async plainThenNull() { await using a = null; using b = plain(); },
  async nullsAroundPlain() { await using a = null; using b = plain(); await using c = null; },
  async asyncThenPlain() { using a = plain(); await using b = later(); },
  async unreached() { using a = plain(); if (a) return; await using b = null; },
  async invalid() { await using a = {}; },
  async blocks() { { await using a = null; } log('between'); { await using b = later(); } },
  async loop() { for (await using a of [later(), null]) log('round'); },
  async awaitedLoop() { for await (await using a of [later(), later()]) break; },
  async generator() { for await (const x of (async function* () { await using a = later(); yield 1; })()) break; },
};
(async () => {
  for (const [name, trial] of Object.entries(trials)) {
    console.log(name);
    turn = 0;
    const count = () => { if (++turn < 20) queueMicrotask(count); };
    queueMicrotask(count);
    trial().then((value) => log(`gave ${value}`), (error) => log(`${error}`));
    await new Promise(setImmediate);
  }
})();
