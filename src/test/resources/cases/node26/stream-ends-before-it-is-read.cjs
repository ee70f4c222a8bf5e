// On Node 26 an end that nobody hears queues no tick, so the data waits for the listener's own.
// runtimes: node26 node node18
const { Readable } = require('node:stream');

for (const event of ['data', 'readable']) {
  const stream = new Readable({ read() {} });
  stream.push('a');
  stream.push(null);
  process.nextTick(() => console.log('tick before the listener of', event));
  stream.on(event, (chunk = stream.read()) => console.log(event, String(chunk)));
}
