// Each destroy() of standard output emits 'close' in a tick, and closes nothing.
// runtimes: node node26
const { finished } = require('node:stream');

const { stdout } = process;
stdout.on('close', () => console.log('close')).on('error', (error) => console.log('error', error.message));
finished(stdout, (error) => console.log('finished', error.code));
console.log(stdout.destroy() === stdout, stdout.destroyed, stdout.writable);
stdout.destroy(new Error('given'));
process.nextTick(() => console.log('tick'));
