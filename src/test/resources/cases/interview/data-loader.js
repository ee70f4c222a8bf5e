// A loader batches all the keys asked for before the tick that follows the microtasks.
function loader(batch) {
  let queue = [];
  return (key) => new Promise((resolve) => {
    if (queue.push({ key, resolve }) > 1) return;
    Promise.resolve().then(() => process.nextTick(async () => {
      const taken = queue;
      queue = [];
      (await batch(taken.map(({ key }) => key))).forEach((value, i) => taken[i].resolve(value));
    }));
  });
}
const load = loader(async (keys) => (console.log('batch', keys), keys.map((k) => k * 10)));
load(1).then(load).then(console.log);
(async () => { await null; await null; console.log(await load(2)); })();
load(3).then(console.log);
