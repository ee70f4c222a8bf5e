'use strict';
// What both sides of a stream share: being built, failing, being destroyed and closing.

const EventEmitter = require('events');

const { nextTick } = native.process;
const LIFE = Symbol('lifecycle');
const INLET = Symbol('writable side');
const OUTLET = Symbol('readable side');

const MESSAGES = {
  ERR_METHOD_NOT_IMPLEMENTED: 'The % method is not implemented',
  ERR_MULTIPLE_CALLBACK: 'Callback called multiple times',
  ERR_STREAM_ALREADY_FINISHED: 'Cannot call % after a stream was finished',
  ERR_STREAM_CANNOT_PIPE: 'Cannot pipe, not readable',
  ERR_STREAM_DESTROYED: 'Cannot call % after a stream was destroyed',
  ERR_STREAM_PREMATURE_CLOSE: 'Premature close',
  ERR_STREAM_PUSH_AFTER_EOF: 'stream.push() after EOF',
  ERR_STREAM_UNABLE_TO_PIPE: 'Cannot pipe to a closed or destroyed stream',
  ERR_STREAM_UNSHIFT_AFTER_END_EVENT: 'stream.unshift() after end event',
  ERR_STREAM_WRITE_AFTER_END: 'write after end',
};

const errors = () => require('internal/errors');
const streamError = (code, what) => errors().coded(Error, code, MESSAGES[code].replace('%', what));
const abortError = (signal) => new (errors().AbortError)(signal);
const CHUNK_TYPES = 'of type string or an instance of Buffer, TypedArray, or DataView';
const badChunk = (chunk) => errors().invalidType('chunk', CHUNK_TYPES, chunk);
const nullChunk = () =>
  errors().coded(TypeError, 'ERR_STREAM_NULL_VALUES', 'May not write null values to stream');

const defaultMarks = { bytes: native.quirks.SMALL_STREAM_BUFFERS ? 16384 : 65536, objects: 16 };

// `side` is 'readable' or 'writable': a duplex may set each apart.
function bufferingOf(options, side) {
  const objectMode = Boolean(options.objectMode || options[`${side}ObjectMode`]);
  const mark = options.highWaterMark ?? options[`${side}HighWaterMark`] ??
    (objectMode ? defaultMarks.objects : defaultMarks.bytes);
  if (!Number.isInteger(mark) || mark < 0) {
    const received = native.inspect(mark);
    const message = `The property 'options.highWaterMark' is invalid. Received ${received}`;
    throw errors().coded(TypeError, 'ERR_INVALID_ARG_VALUE', message);
  }
  return { objectMode, mark };
}

class Lifecycle {
  built = true;
  destroyed = false;
  error = null;
  errorTold = false;
  closed = false;
  closeTold = false;
  #postponedTeardown = null;

  constructor(stream, options) {
    this.stream = stream;
    this.autoDestroy = options.autoDestroy !== false;
    this.emitClose = options.emitClose !== false;
  }

  get healthy() {
    return !this.destroyed && !this.error;
  }

  build() {
    this.built = false;
    const construct = () => {
      const constructed = (error) => this.#onBuilt(error);
      const report = (error) => nextTick(constructed, error);
      try {
        this.stream._construct(report);
      } catch (error) {
        report(error);
      }
    };
    nextTick(construct);
  }

  #onBuilt(error) {
    if (this.built) return this.fail(error ?? streamError('ERR_MULTIPLE_CALLBACK'));
    this.built = true;
    if (this.destroyed) return this.#postponedTeardown?.(error);
    if (error) return this.fail(error, true);
    this.stream[OUTLET]?.onBuilt();
    return this.stream[INLET]?.onBuilt();
  }

  fail(error, inATick) {
    if (this.destroyed) return;
    if (this.autoDestroy) {
      this.stream.destroy(error);
    } else if (error) {
      this.error ??= error;
      const emitError = () => this.#tellError(error);
      if (inATick) nextTick(emitError);
      else emitError();
    }
  }

  destroy(error, callback) {
    if (this.destroyed) return callback?.();
    this.stream[INLET]?.abandonSoon();
    this.destroyed = true;
    if (error) this.error ??= error;
    if (this.built) return this.#tearDown(error, callback);
    this.#postponedTeardown = (buildError) => this.#tearDown(buildError || error, callback);
    return undefined;
  }

  #tearDown(cause, callback) {
    const done = (error) => {
      if (this.closed) return;
      this.closed = true;
      if (error) this.error ??= error;
      callback?.(error);
      const emitClose = () => {
        if (error) this.#tellError(error);
        this.closeTold = true;
        if (this.emitClose) this.stream.emit('close');
      };
      nextTick(emitClose);
    };
    try {
      this.stream._destroy(cause || null, done);
    } catch (error) {
      done(error);
    }
  }

  #tellError(error) {
    if (this.errorTold) return;
    this.errorTold = true;
    this.stream.emit('error', error);
  }
}

// The constructors are plain functions, because older code calls them on an object of its own.
function Stream(options) {
  EventEmitter.call(this, options);
}

function extend(Child, Parent, ...memberSets) {
  Object.setPrototypeOf(Child, Parent);
  Object.setPrototypeOf(Child.prototype, Parent.prototype);
  for (const members of memberSets) {
    Object.defineProperties(Child.prototype, Object.getOwnPropertyDescriptors(members));
  }
}

extend(Stream, EventEmitter);

const hide = (object, key, value) =>
  Object.defineProperty(object, key, { value, configurable: true });

function addAbortSignal(signal, stream) {
  const abort = () => stream.destroy(abortError(signal));
  if (signal.aborted) {
    abort();
  } else {
    signal.addEventListener('abort', abort, { once: true });
    require('internal/streams/finished')(stream, () => signal.removeEventListener('abort', abort));
  }
  return stream;
}

// `sides` maps INLET and OUTLET to their classes. `hooks` are the options that stand for methods.
function setUp(stream, given, sides, hooks) {
  const options = given ?? {};
  Stream.call(stream, options);
  const life = new Lifecycle(stream, options);
  hide(stream, LIFE, life);
  for (const [key, Side] of sides)
    hide(stream, key, native.showBuffer(new Side(stream, life, options), sides.length > 1));
  for (const hook of [...hooks, 'destroy', 'construct']) {
    if (typeof options[hook] === 'function') stream[`_${hook}`] = options[hook];
  }
  if (options.signal) addAbortSignal(options.signal, stream);
  if (typeof stream._construct === 'function') life.build();
}

const lifeMembers = {
  get closed() { return this[LIFE].closed; },
  get destroyed() { return this[LIFE]?.destroyed ?? false; },
  set destroyed(value) { if (this[LIFE]) this[LIFE].destroyed = value; },
  get errored() { return this[LIFE].error; },

  destroy(error, callback) {
    this[LIFE].destroy(error, typeof callback === 'function' ? callback : undefined);
    return this;
  },

  _destroy(error, callback) {
    callback(error);
  },

  [EventEmitter.captureRejectionSymbol](error) {
    this.destroy(error);
  },
};

// The few facts of a stream's private state that articles on back-pressure print.
function stateView(name, facts) {
  native.refuse(facts, name);
  facts[Symbol.for('nodejs.util.inspect.custom')] = () => native.unsupported(`showing all of ${name}`);
  return facts;
}

module.exports = {
  INLET, LIFE, OUTLET, Stream, abortError, addAbortSignal, badChunk, bufferingOf, defaultMarks,
  extend, hide, lifeMembers, nullChunk, setUp, stateView, streamError,
};
