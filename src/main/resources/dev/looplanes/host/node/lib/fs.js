'use strict';
// The callback and synchronous forms of the file calls.

const { nameOf, onDescriptors, onPaths, runOnPool, runSync, withCallbacks } = require('internal/fs/calls');
const disk = require('internal/fs/disk');
const { requireType } = require('internal/errors');

const PASS_THEIR_BUFFER_BACK = ['read', 'write'];
const named = (name, action) => Object.defineProperty(action, 'name', { value: name });

for (const [name, tripsOf] of Object.entries({ ...onPaths, ...onDescriptors })) {
  exports[`${name}Sync`] = named(`${name}Sync`, (...args) => runSync(tripsOf(...args)));
  exports[name] = named(name, (...args) => {
    if (name === 'close' && args.length === 1) args.push(() => {});
    const callback = requireType(args.length > 1 ? args.pop() : undefined, 'cb', 'function');
    runOnPool(`fs.${name}`, callback, (withCallbacks[name] ?? tripsOf)(...args), (error, result) => {
      if (error) callback(error);
      else if (PASS_THEIR_BUFFER_BACK.includes(name)) callback(null, result, args[1]);
      else if (result === undefined) callback(null);
      else callback(null, result);
    });
  });
}

Object.assign(exports, {
  Dirent: disk.Dirent,
  Stats: disk.Stats,
  constants: require('internal/fs/constants'),
  createReadStream: (path, options) => new (require('internal/fs/streams').ReadStream)(path, options),
  createWriteStream: (path, options) => new (require('internal/fs/streams').WriteStream)(path, options),
  exists: (path, callback) => runOnPool('fs.exists', callback, onPaths.access(path), (error) => callback(!error)),
  existsSync(path) {
    native.reachDisk();
    return path != null && disk.exists(nameOf(path));
  },
});
const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');
exports.exists[PROMISIFIED] = (path) => new Promise((resolve) => exports.exists(path, resolve));
for (const [name, count] of [['read', 'bytesRead'], ['write', 'bytesWritten']]) {
  exports[name][PROMISIFIED] = (...args) => new Promise((resolve, reject) => {
    exports[name](...args, (error, bytes, buffer) =>
      (error ? reject(error) : resolve({ [count]: bytes, buffer })));
  });
}
Object.defineProperty(exports, 'promises', {
  enumerable: true,
  get() {
    native.load('fs/promises');
    return require('fs/promises');
  },
});
for (const name of ['ReadStream', 'WriteStream']) {
  Object.defineProperty(exports, name, { enumerable: true, get: () => require('internal/fs/streams')[name] });
}
