// On Node 26 finished() of a stream that is destroyed already answers in a tick of its own.
// runtimes: node26 node
const { Readable, finished } = require('node:stream');

process.on('uncaughtException', (error) => console.log('uncaught', error.message));
const stream = new Readable({ read() {} }).on('close', () => console.log('close'));
stream.destroy(new Error('early'));
process.nextTick(() => console.log('tick'));
finished(stream, (error) => console.log('finished', error.message));
