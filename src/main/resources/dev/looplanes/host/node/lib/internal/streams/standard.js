'use strict';
// process.stdout and process.stderr, as when output is piped: `isTTY` and `columns` are undefined.

const EventEmitter = require('events');

const { process } = native;
const END = Symbol('end');
const WAS_DESTROYED = Symbol('was destroyed');

class StandardStream extends EventEmitter {
  #wasDestroyed = false;

  /** @param {number} fd */
  constructor(fd) {
    super();
    this.fd = fd;
    this.writable = true;
    this.writableEnded = false;
    this.writableFinished = false;
  }

  // Destroying one closes nothing, so it can be written to as before.
  get closed() { return false; }
  get destroyed() { return false; }
  get errored() { return null; }
  get [WAS_DESTROYED]() { return this.#wasDestroyed; }

  /** @param {unknown} chunk @param {unknown[]} rest */
  write(chunk, ...rest) {
    if (typeof chunk !== 'string' && !native.isBytes(chunk)) {
      const expected = 'of type string or an instance of Buffer, TypedArray, or DataView';
      throw require('internal/errors').invalidType('chunk', expected, chunk);
    }
    native.write(this.fd, typeof chunk === 'string' ? chunk : native.decode(chunk, 'utf8'));
    const callback = rest.at(-1);
    if (typeof callback === 'function') process.nextTick(callback, null);
    return true;
  }

  /** @param {unknown} [error] @param {unknown} [callback] */
  destroy(error, callback) {
    const emitClose = () => {
      if (error) this.emit('error', error);
      this.emit('close');
    };
    this.#wasDestroyed = true;
    if (typeof callback === 'function') callback(error ?? null);
    process.nextTick(emitClose);
    return this;
  }

  // Only a pipeline ends one. The shutdown is answered in a pending phase, as a socket's is.
  [END]() {
    const emitFinish = () => {
      this.emit('finish');
      this.destroy();
    };
    native.note('OUTPUT_ENDED');
    native.pending('pipeline', 'end of output', () => {
      this.emit('prefinish');
      process.nextTick(emitFinish);
    });
  }
}

// The console writes without passing through these streams, so it would miss a replacement.
const { prototype } = StandardStream;
const { write } = prototype;
Reflect.defineProperty(prototype, 'write', {
  get: () => write,
  set() {
    native.unsupported('replacing the write method of process.stdout or process.stderr');
  },
});

module.exports = { END, StandardStream, WAS_DESTROYED };
