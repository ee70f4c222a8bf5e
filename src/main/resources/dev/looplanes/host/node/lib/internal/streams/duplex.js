'use strict';
// Streams with both sides: Duplex, Transform and PassThrough.

const Inlet = require('internal/streams/inlet');
const Outlet = require('internal/streams/outlet');
const Readable = require('internal/streams/readable');
const { writableMembers } = require('internal/streams/writable');
const { INLET, OUTLET, extend, hide, setUp, streamError } = require('internal/streams/lifecycle');

const HELD_BACK = Symbol('the write that waits for a reader');

function Duplex(options) {
  if (!(this instanceof Duplex)) return new Duplex(options);
  setUp(this, options, [[OUTLET, Outlet], [INLET, Inlet]], ['read', 'write', 'writev', 'final']);
  this.allowHalfOpen = options?.allowHalfOpen !== false;
  if (options?.readable === false) {
    Object.assign(this[OUTLET], { enabled: false, exhausted: true, endTold: true });
  }
  if (options?.writable === false) {
    Object.assign(this[INLET], { enabled: false, ended: true, finished: true });
  }
}

extend(Duplex, Readable, writableMembers);

function endOutput(stream, callback) {
  const done = (error, last) => {
    if (error) return callback ? callback(error) : stream.destroy(error);
    if (last != null) stream.push(last);
    stream.push(null);
    return callback?.();
  };
  if (typeof stream._flush === 'function' && !stream.destroyed) stream._flush(done);
  else done();
}

function Transform(options) {
  if (!(this instanceof Transform)) return new Transform(options);
  Duplex.call(this, options);
  hide(this, HELD_BACK, []);
  this[OUTLET].holdsChunks = false;
  if (typeof options?.transform === 'function') this._transform = options.transform;
  if (typeof options?.flush === 'function') this._flush = options.flush;
  // A _final of the program's own replaces ours, but the output must still end.
  this.on('prefinish', () => this._final !== Transform.prototype._final && endOutput(this));
}

extend(Transform, Duplex, {
  _transform() {
    throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_transform()');
  },

  _final(callback) {
    endOutput(this, callback);
  },

  _write(chunk, encoding, callback) {
    const outlet = this[OUTLET];
    const before = outlet.chunks.size;
    this._transform(chunk, encoding, (error, result) => {
      if (error) return callback(error);
      if (result != null) this.push(result);
      if (outlet.exhausted) return native.process.nextTick(callback);
      const { size } = outlet.chunks;
      const overfull = size !== before && size >= outlet.mark && !this.writableEnded;
      return overfull ? this[HELD_BACK].push(callback) : callback();
    });
  },

  _read() {
    this[HELD_BACK].pop()?.();
  },
});

function PassThrough(options) {
  if (!(this instanceof PassThrough)) return new PassThrough(options);
  Transform.call(this, options);
}

extend(PassThrough, Transform, {
  _transform(chunk, encoding, callback) {
    callback(null, chunk);
  },
});

module.exports = { Duplex, PassThrough, Transform };
