// stderr: [OLD1] DeprecationWarning: use another
const old = require('util').deprecate((n) => n * 2, 'use another', 'OLD1');
process.on('warning', (warning) => console.log(warning.name, warning.code));
console.log(old(1), old(2));
