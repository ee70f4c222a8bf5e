// runtimes: node26 node18
// Node 18 still emits 'pause' and 'resume', as 22 does.
const stream = new (require('stream').Readable)({ read() {} });
for (const event of ['pause', 'resume', 'close']) stream.on(event, () => console.log(event));
stream.destroy().pause().resume();
