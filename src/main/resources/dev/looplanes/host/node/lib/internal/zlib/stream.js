'use strict';
// The Transform behind every asynchronous form. Each write, each full output buffer and the end
// take a trip to the pool.

const { Buffer } = require('buffer');
const { Transform, finished } = require('stream');
const { Codec } = require('internal/zlib/codec');
const { Z_FULL_FLUSH } = require('internal/zlib/constants');

const CODEC = Symbol('codec');
const KIND = Symbol('what a subclass does');
const API = Symbol('the call that made it');

/** The empty chunks that stand for a flush in the queue of writes, with their modes. */
const flushes = new WeakMap();

/** @typedef {(error?: Error) => void} Done */

class ZlibBase extends Transform {
  #operation;

  /** @type {(() => void) | undefined} The next trip, while nobody reads the output. */
  #heldBack;

  /** @param {Record<string, any>} [options] */
  constructor(options) {
    const kind = Reflect.get(new.target, KIND);
    const codec = new Codec(kind, options ?? {});
    super({ ...options, encoding: null, objectMode: false, writableObjectMode: false });
    this.#operation = kind.compresses ? 'deflate' : 'inflate';
    this[CODEC] = codec;
    this[API] = `zlib.create${kind.name}`;
    this.bytesWritten = 0;
  }

  /** @param {number | Done} [mode] @param {Done} [callback] */
  flush(mode, callback) {
    const done = typeof mode === 'function' ? mode : callback;
    if (!this.writableEnded) {
      const marker = Buffer.alloc(0);
      flushes.set(marker, typeof mode === 'number' ? mode : Z_FULL_FLUSH);
      this.write(marker, '', done);
    } else if (done && this.writableFinished) native.process.nextTick(done);
    else if (done) this.once('end', done);
  }

  /** @param {Done} [callback] */
  close(callback) {
    if (callback) finished(this, callback);
    this.destroy();
  }

  /** @param {{ length: number }} chunk @param {string} encoding @param {Done} done */
  _transform(chunk, encoding, done) {
    const { flush, finishFlush } = this[CODEC];
    const mode = flushes.get(chunk) ?? flush;
    const isLast = this.writableEnded && this.writableLength === chunk.length;
    if (this.destroyed) native.process.nextTick(done);
    else this.#trip(chunk, true, isLast ? Math.max(mode, finishFlush) : mode, done);
  }

  /** @param {{ length: number }} chunk @param {boolean} isNew @param {number} mode @param {Done} done */
  #trip(chunk, isNew, mode, done) {
    const { output, duration, isFull, hasJunk, error } = this[CODEC].step(chunk, isNew, mode);
    const again = () => this.#trip(chunk, false, mode, done);
    const back = () => {
      if (error) return this.destroy(error);
      if (this.destroyed) return done();
      this.bytesWritten = this[CODEC].bytesRead;
      const isWanted = output.length === 0 || this.push(output);
      if (this.destroyed) return done();
      if (isFull && isWanted) return again();
      if (isFull) return void (this.#heldBack = again);
      if (hasJunk) this.push(null);
      return done();
    };
    native.compress(this[API], this.#operation, back, duration);
  }

  /** @param {number} size */
  _read(size) {
    const trip = this.#heldBack;
    this.#heldBack = undefined;
    if (!this.destroyed) trip?.();
    super._read(size);
  }

  /** @param {Done} done */
  _flush(done) {
    this._transform(Buffer.alloc(0), '', done);
  }

  /** With this, `finish` does not wait for the last trip. @param {Done} done */
  _final(done) {
    done();
  }

  /** @param {Error | undefined} error @param {Done} done */
  _destroy(error, done) {
    this[CODEC].close();
    done(error);
  }
}

// Node has this level too, and the members that are refused there are found by its place.
class Zlib extends ZlibBase {}

module.exports = { API, CODEC, KIND, Zlib };
