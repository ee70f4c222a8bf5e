// A corked write that fails inside end() leaves the stream unended.
// runtimes: node node26
const { Writable } = require('node:stream');

const sink = new Writable({
  highWaterMark: 1,
  write: (chunk, encoding, done) => done(String(chunk) === 'b' ? new Error('full') : null),
});
for (const event of ['drain', 'finish', 'error', 'close']) sink.on(event, () => console.log(event));
sink.write('a', () => console.log('a written'));
sink.cork();
sink.write('b');
sink.end((error) => console.log('end', error.message));
console.log(sink.writableEnded);
