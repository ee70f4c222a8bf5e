const util = require('util');
function Base() {}
function Child() {}
util.inherits(Child, Base);
console.log(new Child() instanceof Base, Child.super_, util.format('%s:%d', 'a', '1', [2]));

const counter = { total: 2, add: util.promisify(function add(n, done) { done(null, this.total + n); }) };
counter.add(3).then(console.log);
console.log(counter.add.name, counter.add.length, util.promisify(counter.add) === counter.add);
const back = util.callbackify(async function fail(reason) { throw reason; });
back(null, (error) => console.log(back.name, back.length, error.message, { ...error }));
util.promisify(setTimeout)(1, 'slept').then(console.log);

const values = [async () => {}, function* () {}, new Map().keys(), Object(1n), Buffer.of(), new Error()];
for (const value of [...values, Object.create(Date.prototype), Promise.resolve()]) {
  console.log(Object.keys(util.types).filter((name) => util.types[name](value)).sort());
}
const decoder = new TextDecoder();
const bytes = Buffer.from('\ufeffViệt');
console.log([decoder.decode(bytes.subarray(0, 6), { stream: true }), decoder.decode(bytes.subarray(6))]);
console.log(util.stripVTControlCharacters(util.inspect([1], { colors: true })), decoder);

const { createRequire, isBuiltin } = require('module');
console.log(createRequire(__filename)('util') === util, ['fs', 'node:fs', 'test', 'node:test'].map(isBuiltin));
const os = require('os');
console.log(os.cpus().length > 0, os.freemem() < os.totalmem(), JSON.stringify(os.EOL));
