// A pipeline hands its generator's error to standard output, which stays usable.
// runtimes: node node26
process.stdout.on('close', () => console.log('close')).on('error', (error) => console.log('error', error.message));
require('node:stream').pipeline(async function* () {
  yield 'written\n';
  throw new Error('thrown');
}, process.stdout, (error) => console.log('pipeline', error.message));
