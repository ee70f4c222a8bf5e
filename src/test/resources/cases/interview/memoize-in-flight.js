// Calls share a promise that is in flight, and a failure is forgotten.
const cache = new Map();
let calls = 0;
const fetchUser = async (id) => { await null; if (++calls === 1) throw new Error('flaky'); return { id, calls }; };
function get(id) {
  if (!cache.has(id)) cache.set(id, fetchUser(id).catch((error) => { cache.delete(id); throw error; }));
  return cache.get(id);
}
(async () => {
  console.log((await Promise.allSettled([get(1), get(1)])).map(({ status, reason }) => `${status} ${reason}`));
  console.log(get(1) === get(1), cache);
  console.log(await get(1), cache);
})();
