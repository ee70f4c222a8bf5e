// Returns from async functions, finally and nested executors, all in one order.
async function one() { try { return await Promise.reject(1); } catch (e) { return Promise.resolve(e + 1); } finally { await 0; console.log('f'); } }
async function two() { return { then(r) { console.log('thenable'); r(Promise.resolve(3)); } }; }
one().then(console.log);
two().then(console.log);
new Promise((resolve) => { resolve(new Promise((r) => r(4))); console.log('executor'); }).finally(() => console.log('g')).then(console.log);
Promise.reject(5).then(null, null).catch(async (n) => n).then(console.log);
process.nextTick(async () => { console.log('t1'); await 0; process.nextTick(console.log, 't2'); });
setImmediate(() => Promise.reject(6).catch(console.log));
