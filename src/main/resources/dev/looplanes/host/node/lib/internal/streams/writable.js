'use strict';
// Writable: the methods of the writable side, which Duplex shares.

const { destroyUnless, onAsyncDispose } = require('internal/disposal');
const Inlet = require('internal/streams/inlet');
const {
  INLET, LIFE, Stream, badChunk, extend, lifeMembers, nullChunk, setUp, stateView, streamError,
} = require('internal/streams/lifecycle');

const { nextTick } = native.process;
const typeError = (code, message) => require('internal/errors').coded(TypeError, code, message);

function Writable(options) {
  if (!(this instanceof Writable)) return new Writable(options);
  setUp(this, options, [[INLET, Inlet]], ['write', 'writev', 'final']);
}

function requireEncoding(encoding) {
  if (encoding === 'buffer' || Buffer.isEncoding(encoding)) return encoding;
  throw typeError('ERR_UNKNOWN_ENCODING', `Unknown encoding: ${encoding}`);
}

function submit(inlet, chunk, encoding, given) {
  const callback = typeof given === 'function' ? given : undefined;
  if (chunk === null)
    throw nullChunk();
  if (inlet.objectMode) return inlet.write(chunk, encoding, callback);
  const named = encoding ? requireEncoding(encoding) : inlet.defaultEncoding;
  if (Buffer.isBuffer(chunk)) return inlet.write(chunk, 'buffer', callback);
  if (native.isBytes(chunk)) return inlet.write(Buffer.from(chunk), 'buffer', callback);
  if (typeof chunk !== 'string') throw badChunk(chunk);
  if (inlet.decodesStrings) return inlet.write(Buffer.from(chunk, named), 'buffer', callback);
  return inlet.write(chunk, named, callback);
}

const writableMembers = {
  get writable() {
    return Boolean(this[INLET]?.enabled) && !this[INLET].ended && this[LIFE].healthy;
  },
  set writable(value) {
    if (this[INLET]) this[INLET].enabled = Boolean(value);
  },
  get _writableState() {
    const { writableHighWaterMark: highWaterMark, writableLength: length, writableNeedDrain: needDrain } = this;
    return stateView('_writableState', { highWaterMark, length, needDrain, objectMode: this.writableObjectMode });
  },
  get writableAborted() {
    return this[INLET].enabled && !this[LIFE].healthy && !this[INLET].finished;
  },
  get writableBuffer() {
    return this[INLET].queue.slice();
  },
  get writableCorked() {
    return this[INLET].corks;
  },
  get writableEnded() {
    return this[INLET].ended;
  },
  get writableFinished() {
    return this[INLET].finished;
  },
  get writableHighWaterMark() {
    return this[INLET].mark;
  },
  get writableLength() {
    return this[INLET].size;
  },
  get writableNeedDrain() {
    return this[INLET].owesDrain && !this[INLET].ended && !this.destroyed;
  },
  get writableObjectMode() {
    return this[INLET].objectMode;
  },

  _writev: null,

  _write(chunk, encoding, callback) {
    if (!this._writev) throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_write()');
    this._writev([{ chunk, encoding }], callback);
  },

  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') return submit(this[INLET], chunk, null, encoding) === true;
    return submit(this[INLET], chunk, encoding, callback) === true;
  },

  cork() {
    this[INLET].corks++;
  },

  uncork() {
    const inlet = this[INLET];
    if (inlet.corks === 0) return;
    inlet.corks--;
    inlet.flush();
  },

  setDefaultEncoding(encoding) {
    this[INLET].defaultEncoding = requireEncoding(String(encoding).toLowerCase());
    return this;
  },

  end(...args) {
    const inlet = this[INLET];
    const callbackAt = args.findIndex((argument) => typeof argument === 'function');
    const [callback] = callbackAt < 0 ? [] : args.splice(callbackAt);
    const written = args[0] == null || submit(inlet, args[0], args[1]);
    if (inlet.corks > 0) {
      inlet.corks = 1;
      this.uncork();
    }
    let error = written instanceof Error ? written : this[LIFE].error;
    if (!inlet.ended && !error) {
      inlet.ended = true;
      inlet.tryToFinish(true);
      error = this[LIFE].error;
    } else if (error !== written && (inlet.finished || this.destroyed)) {
      error = streamError(
        inlet.finished ? 'ERR_STREAM_ALREADY_FINISHED' : 'ERR_STREAM_DESTROYED',
        'end',
      );
    }
    if (callback && error) nextTick(callback, error);
    else if (callback) inlet.endCallbacks.push(callback);
    return this;
  },
};

extend(Writable, Stream, lifeMembers, writableMembers, {
  pipe() {
    this[LIFE].fail(streamError('ERR_STREAM_CANNOT_PIPE'));
  },
});

// A duplex inherits from Readable, and yet counts as a Writable.
Object.defineProperty(Writable, Symbol.hasInstance, {
  value(object) {
    return (
      this.prototype.isPrototypeOf(object) || (this === Writable && object?.[INLET] !== undefined)
    );
  },
});

onAsyncDispose(Writable, destroyUnless('writableFinished'));

module.exports = { Writable, writableMembers };
