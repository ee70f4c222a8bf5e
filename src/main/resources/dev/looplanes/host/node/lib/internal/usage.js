'use strict';
// What a process says of its own memory and processor time. Memory is made up, and never changes.

const MEMORY = {
  rss: 44_040_192,
  heapTotal: 5_505_024,
  heapUsed: 4_194_304,
  external: 1_441_792,
  arrayBuffers: 16_384,
};

exports.memoryUsage = () => ({ ...MEMORY });

// All the time that the loop has not slept counts as the program's own.
exports.cpuUsage = (earlier) => ({
  user: Math.round((native.now() - native.loopSlept()) * 1000) - (earlier?.user ?? 0),
  system: 0,
});
