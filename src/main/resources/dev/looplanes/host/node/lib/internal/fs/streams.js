'use strict';
// File streams: one trip to open, one for each read or write, and one to close.

native.load('stream');
const { Readable, Writable } = require('stream');
const { nameOf, onDescriptors, runOnPool } = require('internal/fs/calls');

function settingsOf(options, usual) {
  const given = typeof options === 'string' ? { encoding: options } : options;
  if (given?.fd != null || given?.fs || given?.autoClose === false) {
    native.unsupported('the fd, fs and autoClose options of file streams');
  }
  return { ...usual, ...given };
}

// What both directions share: the file is opened first and closed last.
const onFile = (Stream, api) => class extends Stream {
  constructor(path, settings) {
    super(settings);
    this.fd = null;
    this.path = nameOf(path);
    this.flags = settings.flags;
  }

  get pending() {
    return this.fd === null;
  }

  _trip(label, trips, done) {
    runOnPool(api, label, trips, done);
  }

  _construct(callback) {
    this._trip("'open'", onDescriptors.open(this.path, this.flags), (error, fd) => {
      if (error) return callback(error);
      this.fd = fd;
      callback();
      this.emit('open', fd);
      return this.emit('ready');
    });
  }

  _destroy(cause, callback) {
    const { fd } = this;
    this.fd = null;
    if (fd === null) callback(cause);
    else this._trip("'close'", onDescriptors.close(fd), (error) => callback(error ?? cause));
  }
};

class ReadStream extends onFile(Readable, 'fs.createReadStream') {
  #position;
  #end;

  constructor(path, options) {
    const settings = settingsOf(options, { flags: 'r', highWaterMark: 64 * 1024 });
    super(path, settings);
    this.#position = settings.start ?? 0;
    this.#end = (settings.end ?? Infinity) + 1;
    this.bytesRead = 0;
  }

  _read(size) {
    const buffer = Buffer.alloc(Math.max(Math.min(size, this.#end - this.#position), 0));
    if (buffer.length === 0) {
      this.push(null);
      return;
    }
    this._trip('chunk read', onDescriptors.read(this.fd, buffer, 0, buffer.length, this.#position), (error, count) => {
      if (error) return this.destroy(error);
      this.#position += count;
      this.bytesRead += count;
      return this.destroyed || this.push(count > 0 ? buffer.subarray(0, count) : null);
    });
  }

  close(callback) {
    if (callback) require('stream').finished(this, callback);
    this.destroy();
  }
}

class WriteStream extends onFile(Writable, 'fs.createWriteStream') {
  constructor(path, options) {
    const settings = settingsOf(options, { flags: 'w' });
    if (settings.start !== undefined) native.unsupported('the start option of fs.createWriteStream');
    super(path, settings);
    if (settings.encoding) this.setDefaultEncoding(settings.encoding);
    this.bytesWritten = 0;
  }

  _write(chunk, encoding, callback) {
    this._trip('chunk written', onDescriptors.write(this.fd, chunk), (error, count) => {
      this.bytesWritten += count ?? 0;
      callback(error);
    });
  }

  _writev(writes, callback) {
    this._write(Buffer.concat(writes.map(({ chunk }) => chunk)), 'buffer', callback);
  }

  close(callback) {
    if (callback) this.once('close', callback);
    this.end();
  }
}

module.exports = { ReadStream, WriteStream };
