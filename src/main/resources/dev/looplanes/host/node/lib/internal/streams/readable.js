'use strict';
// Readable: the methods of the readable side, and its switch between flowing and paused.

const { destroyUnless, onAsyncDispose } = require('internal/disposal');
const Outlet = require('internal/streams/outlet');
const {
  LIFE, OUTLET, Stream, extend, lifeMembers, setUp, stateView, streamError,
} = require('internal/streams/lifecycle');

const { nextTick } = native.process;
const emitter = Stream.prototype;
const iteration = () => require('internal/streams/iteration');

function Readable(options) {
  if (!(this instanceof Readable)) return new Readable(options);
  setUp(this, options, [[OUTLET, Outlet]], ['read']);
}

function startPulling(stream, outlet) {
  if (outlet.endTold || outlet.pulled) return;
  Object.assign(outlet, { pulled: true, hungry: true, flowing: false, announced: false });
  const firstRead = () => stream.read(0);
  if (outlet.chunks.size > 0 || outlet.endUnheard) outlet.announceSoon();
  if (outlet.chunks.size === 0 && !outlet.asked) nextTick(firstRead);
}

function reviewModeSoon(stream) {
  const outlet = stream[OUTLET];
  nextTick(function reviewMode() {
    outlet.pulled = stream.listenerCount('readable') > 0;
    if (outlet.startQueued && outlet.pausedByHand === false) outlet.flowing = true;
    else if (stream.listenerCount('data') > 0) stream.resume();
    else if (!outlet.pulled) outlet.flowing = null;
  });
}

function startSoon(stream, outlet) {
  if (outlet.startQueued) return;
  outlet.startQueued = true;
  nextTick(function startFlowing() {
    if (!outlet.asked) stream.read(0);
    outlet.startQueued = false;
    stream.emit('resume');
    outlet.pour();
    if (outlet.flowing && !outlet.asked) stream.read(0);
  });
}

extend(Readable, Stream, lifeMembers, {
  get readable() {
    const outlet = this[OUTLET];
    return Boolean(outlet?.enabled) && !outlet.endTold && !this.destroyed && !this[LIFE].errorTold;
  },
  set readable(value) {
    if (this[OUTLET]) this[OUTLET].enabled = Boolean(value);
  },
  get _readableState() {
    const { readableFlowing: flowing, readableHighWaterMark: highWaterMark, readableLength: length } = this;
    return stateView('_readableState', { flowing, highWaterMark, length, objectMode: this.readableObjectMode });
  },
  get readableAborted() {
    return this[OUTLET].enabled && !this[LIFE].healthy && !this.readableEnded;
  },
  get readableBuffer() {
    return this[OUTLET].chunks.items;
  },
  get readableDidRead() {
    return this[OUTLET].dataTold;
  },
  get readableEncoding() {
    return this[OUTLET].decoder?.encoding ?? null;
  },
  get readableEnded() {
    return this[OUTLET].endTold;
  },
  get readableFlowing() {
    return this[OUTLET].flowing;
  },
  set readableFlowing(value) {
    this[OUTLET].flowing = value;
  },
  get readableHighWaterMark() {
    return this[OUTLET].mark;
  },
  get readableLength() {
    return this[OUTLET].chunks.size;
  },
  get readableObjectMode() {
    return this[OUTLET].objectMode;
  },

  _read() {
    throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_read()');
  },

  push(chunk, encoding) {
    return this[OUTLET].accept(chunk, encoding, false);
  },

  unshift(chunk, encoding) {
    return this[OUTLET].accept(chunk, encoding, true);
  },

  read(size) {
    const wanted = size === undefined || Number.isInteger(size) ? size : Number.parseInt(size, 10);
    return this[OUTLET].read(Number.isNaN(wanted) ? undefined : wanted);
  },

  setEncoding(encoding) {
    this[OUTLET].setEncoding(encoding);
    return this;
  },

  on(event, listener) {
    emitter.on.call(this, event, listener);
    const outlet = this[OUTLET];
    if (event === 'data') {
      outlet.pulled ||= this.listenerCount('readable') > 0;
      if (outlet.flowing !== false) this.resume();
    } else if (event === 'readable') {
      startPulling(this, outlet);
    }
    return this;
  },

  removeListener(event, listener) {
    emitter.removeListener.call(this, event, listener);
    if (event === 'readable') reviewModeSoon(this);
    return this;
  },

  removeAllListeners(...events) {
    emitter.removeAllListeners.apply(this, events);
    if (events[0] === 'readable' || events[0] === undefined) reviewModeSoon(this);
    return this;
  },

  resume() {
    if (this.destroyed && !native.quirks.RESUMES_DESTROYED_STREAMS) return this;
    const outlet = this[OUTLET];
    if (!outlet.flowing) {
      outlet.flowing = !outlet.pulled;
      startSoon(this, outlet);
    }
    outlet.pausedByHand = false;
    return this;
  },

  pause() {
    if (this.destroyed && !native.quirks.RESUMES_DESTROYED_STREAMS) return this;
    const outlet = this[OUTLET];
    if (outlet.flowing !== false) {
      outlet.flowing = false;
      this.emit('pause');
    }
    outlet.pausedByHand = true;
    return this;
  },

  isPaused() {
    return this[OUTLET].pausedByHand === true || this[OUTLET].flowing === false;
  },

  pipe(target, options) {
    require('internal/streams/pipe').connect(this, target, options?.end !== false);
    return target;
  },

  unpipe(target) {
    require('internal/streams/pipe').disconnect(this, target);
    return this;
  },

  iterator(options) {
    return iteration().chunksOf(this, options?.destroyOnReturn !== false);
  },

  [Symbol.asyncIterator]() {
    return iteration().chunksOf(this, true);
  },

  async toArray(options) {
    if (options?.signal) native.unsupported('the signal option of readable.toArray');
    const all = [];
    for await (const chunk of this) all.push(chunk);
    return all;
  },
});
Readable.prototype.addListener = Readable.prototype.on;
Readable.prototype.off = Readable.prototype.removeListener;
for (const name of 'drop every filter find flatMap forEach map reduce some take'.split(' ')) {
  Readable.prototype[name] = function operator(...args) {
    const options = args[name === 'reduce' ? 2 : 1];
    if (options?.signal) native.unsupported(`the signal option of readable.${name}`);
    return require('internal/streams/operators')[name](this, ...args);
  };
}
Readable.from = (source, options) => iteration().readableFrom(source, options);

onAsyncDispose(Readable, destroyUnless('readableEnded'));

module.exports = Readable;
