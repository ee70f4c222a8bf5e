'use strict';
// Standard input is an empty file, as with `node main.js < /dev/null`.

const { Readable } = require('stream');
const { onDescriptors, runOnPool } = require('internal/fs/calls');

module.exports = new Readable({
  autoDestroy: false,
  read() {
    const trips = onDescriptors.read(0, Buffer.alloc(1));
    runOnPool('process.stdin', 'end of input', trips, () => this.push(null));
  },
});
module.exports.fd = 0;
