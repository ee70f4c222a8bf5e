// util.promisify gives a question's answer, though its callback takes no error.
const { PassThrough } = require('node:stream');
const input = new PassThrough();
const lines = require('node:readline').createInterface({ input });
require('node:util').promisify(lines.question).call(lines, 'name?').then(console.log);
input.end('An\n');
