// runtimes: node node26
const { Writable, Readable } = require('stream');
const w = new Writable({
  highWaterMark: 2,
  write(c, e, cb) {
    setTimeout(cb, 1);
  },
});
console.log(
  w.write('abc'),
  w._writableState.length,
  w._writableState.highWaterMark,
  w.writableNeedDrain,
);
const r = new Readable({ read() {} });
console.log(r._readableState.flowing, r._readableState.highWaterMark);
