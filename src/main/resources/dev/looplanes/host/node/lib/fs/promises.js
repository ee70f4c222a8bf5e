'use strict';
// The promise forms of the file calls.

const { onAsyncDispose } = require('internal/disposal');
const { onDescriptors, onPaths, runOnPool, withPromises } = require('internal/fs/calls');

function promised(name, tripsOf, args) {
  return new Promise((resolve, reject) => {
    const api = `fs.promises.${name}`;
    runOnPool(api, undefined, tripsOf(...args), (error, result) => {
      if (!error) return resolve(result);
      error.stack += `\n    at async ${name} (node:fs/promises)`;
      return reject(error);
    });
  });
}

for (const [name, tripsOf] of Object.entries({ ...onPaths, ...withPromises })) {
  exports[name] = { [name]: (...args) => promised(name, tripsOf, args) }[name];
}

if (native.quirks.PROMISED_READS_GO_PAST_THE_END) {
  exports.readFile = (path, options) => promised('readFile', onPaths.readFile, [path, options, true]);
}

class FileHandle {
  constructor(fd) {
    this.fd = fd;
  }

  close() {
    const { fd } = this;
    this.fd = -1;
    return fd < 0 ? Promise.resolve() : promised('close', onDescriptors.close, [fd]);
  }

  async read(buffer, ...rest) {
    return { bytesRead: await promised('read', onDescriptors.read, [this.fd, buffer, ...rest]), buffer };
  }

  readFile(options) {
    return promised('readFile', onPaths.readFile, [this.fd, options]);
  }

  stat() {
    return promised('stat', onDescriptors.fstat, [this.fd]);
  }

  sync() {
    return promised('sync', onDescriptors.fsync, [this.fd]);
  }

  truncate(length) {
    return promised('truncate', onDescriptors.ftruncate, [this.fd, length]);
  }

  async write(buffer, ...rest) {
    return { bytesWritten: await promised('write', onDescriptors.write, [this.fd, buffer, ...rest]), buffer };
  }

  writeFile(data, options) {
    return promised('writeFile', onPaths.writeFile, [this.fd, data, options]);
  }
}
FileHandle.prototype.appendFile = FileHandle.prototype.writeFile;
native.refuse(FileHandle.prototype, 'FileHandle');

exports.open = async (...args) => new FileHandle(await promised('open', onDescriptors.open, args));
exports.constants = require('fs').constants;

onAsyncDispose(FileHandle, async function dispose() { await this.close(); });
