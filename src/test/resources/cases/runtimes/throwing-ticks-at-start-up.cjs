// runtimes: node node26 node18 node10
// Each handled throw drops a drain; how many more come before the check phase depends on the release.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('microtask'));
for (const name of ['a', 'b', 'c']) process.nextTick(() => { throw new Error(name); });
