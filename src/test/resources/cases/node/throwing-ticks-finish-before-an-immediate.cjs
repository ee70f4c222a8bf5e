// Each handled throw drops a drain, but Node drains several times on its way to the check phase.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
setImmediate(() => console.log('immediate'));
queueMicrotask(() => console.log('microtask'));
for (const name of ['a', 'b', 'c']) process.nextTick(() => { throw new Error(name); });
