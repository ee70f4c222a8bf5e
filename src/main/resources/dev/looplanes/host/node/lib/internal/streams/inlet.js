'use strict';
// The writable side of a stream: one write at a time, the rest queued, then the way to 'finish'.

const { OUTLET, bufferingOf, streamError } = require('internal/streams/lifecycle');

const { nextTick } = native.process;
const nothing = () => {};

class Inlet {
  enabled = true;
  queue = [];
  size = 0;
  corks = 0;
  busy = false;
  owesDrain = false;
  ended = false;
  // 'open', then 'finalising' while _final runs, then 'flushed'.
  stage = 'open';
  finished = false;
  endCallbacks = [];
  // Callbacks of writes, of _final and the 'finish' tick that have yet to run.
  outstanding = 0;
  #insideHook = true;
  #flushing = false;
  // Writes that completed at once and share a callback also share a tick.
  #batch = null;

  constructor(stream, life, options) {
    const { objectMode, mark } = bufferingOf(options, 'writable');
    if (native.quirks.OLDER_WRITABLES) native.note('STREAMS_OF_NODE_24');
    this.stream = stream;
    this.life = life;
    this.objectMode = objectMode;
    this.mark = mark;
    this.decodesStrings = options.decodeStrings !== false;
    this.defaultEncoding = options.defaultEncoding ?? 'utf8';
  }

  onBuilt() {
    this.flush();
    this.tryToFinish(false);
  }

  // Gives whether there is room for more, or the error that refused the write.
  write(chunk, encoding, callback = nothing) {
    if (this.ended || this.life.destroyed) {
      const error = streamError(
        this.ended ? 'ERR_STREAM_WRITE_AFTER_END' : 'ERR_STREAM_DESTROYED',
        'write',
      );
      nextTick(callback, error);
      this.life.fail(error, true);
      return error;
    }
    const entry = { chunk, encoding, callback };
    this.outstanding++;
    this.size += this.#sizeOf(entry);
    if (this.busy || this.corks > 0 || this.life.error || !this.life.built) this.queue.push(entry);
    else this.#send([entry]);
    const hasRoom = this.size < this.mark || this.size === 0;
    if (!hasRoom) this.owesDrain = true;
    return hasRoom && this.life.healthy;
  }

  #sizeOf(entry) {
    return this.objectMode ? 1 : entry.chunk.length;
  }

  #send(entries) {
    const { stream } = this;
    const [first] = entries;
    const several = entries.length > 1;
    const callbacks = entries.map((entry) => entry.callback).filter((each) => each !== nothing);
    const callAll = (error) => callbacks.forEach((each) => each(error));
    const callback = several && callbacks.length > 0 ? callAll : first.callback;
    let answered = false;
    const done = (error) => {
      if (answered) return this.life.fail(streamError('ERR_MULTIPLE_CALLBACK'));
      answered = true;
      this.busy = false;
      for (const entry of entries) this.size -= this.#sizeOf(entry);
      return error ? this.#onFailure(error, callback) : this.#onSuccess(callback);
    };
    this.outstanding -= entries.length - 1;
    this.busy = true;
    this.#insideHook = true;
    if (this.life.destroyed) done(streamError('ERR_STREAM_DESTROYED', 'write'));
    else if (several) stream._writev(entries, done);
    else stream._write(first.chunk, first.encoding, done);
    this.#insideHook = false;
  }

  #onFailure(error, callback) {
    this.life.error ??= error;
    const reportWriteError = () => {
      this.outstanding--;
      callback(error);
      this.#abandon();
      this.life.fail(error);
    };
    if (this.#insideHook) nextTick(reportWriteError);
    else reportWriteError();
  }

  #onSuccess(callback) {
    const atOnce = this.#insideHook;
    this.flush();
    if (!atOnce) return this.#acknowledge(callback, 1);
    if (this.#batch?.callback === callback) return this.#batch.count++;
    const drains = this.owesDrain && this.size === 0;
    if (callback === nothing && !drains && !this.objectMode && !this.life.destroyed) {
      this.outstanding--;
      return this.tryToFinish(true);
    }
    const batch = { callback, count: 1 };
    this.#batch = batch;
    const afterWrite = () => {
      this.#batch = null;
      this.#acknowledge(callback, batch.count);
    };
    return nextTick(afterWrite);
  }

  #acknowledge(callback, count) {
    if (this.owesDrain && this.size === 0 && !this.ended && !this.life.destroyed) {
      this.owesDrain = false;
      this.stream.emit('drain');
    }
    for (let i = 0; i < count; i++) {
      this.outstanding--;
      callback(null);
    }
    if (this.life.destroyed) this.#abandon();
    this.tryToFinish(true);
  }

  flush() {
    const { queue, life } = this;
    if (queue.length === 0 || this.corks > 0 || this.#flushing || life.destroyed || !life.built)
      return;
    this.#flushing = true;
    while (queue.length > 0 && !this.busy)
      this.#send(queue.splice(0, this.stream._writev ? queue.length : 1));
    this.#flushing = false;
  }

  abandonSoon() {
    const failQueuedWrites = () => this.#abandon();
    if (this.queue.length > 0 || this.endCallbacks.length > 0) nextTick(failQueuedWrites);
  }

  #abandon() {
    if (this.busy) return;
    const reason = (method) => this.life.error ?? streamError('ERR_STREAM_DESTROYED', method);
    for (const entry of this.queue.splice(0)) {
      this.size -= this.#sizeOf(entry);
      entry.callback(reason('write'));
    }
    this.#answerEnd(() => reason('end'));
  }

  #answerEnd(outcome) {
    for (const callback of this.endCallbacks.splice(0)) callback(outcome());
  }

  get #canFinish() {
    const { life } = this;
    const idle = !this.busy && !this.#flushing && this.size === 0 && this.queue.length === 0;
    return this.ended && idle && !this.finished && life.built && life.healthy && !life.closeTold;
  }

  tryToFinish(inATick) {
    if (!this.#canFinish) return;
    if (this.stage === 'open') {
      if (typeof this.stream._final === 'function') this.#finalise();
      else this.#markFlushed();
    }
    if (this.outstanding > 0) return;
    this.outstanding++;
    const emitFinish = () => (this.#canFinish ? this.#finish() : this.outstanding--);
    if (inATick) nextTick(emitFinish);
    else emitFinish();
  }

  #markFlushed() {
    this.stage = 'flushed';
    this.stream.emit('prefinish');
  }

  #finalise() {
    let answered = false;
    const done = (error) => {
      if (answered) return this.life.fail(error ?? streamError('ERR_MULTIPLE_CALLBACK'));
      answered = true;
      this.outstanding--;
      if (error) {
        this.#answerEnd(() => error);
        return this.life.fail(error, this.#insideHook);
      }
      if (!this.#canFinish) return undefined;
      this.#markFlushed();
      this.outstanding++;
      const emitFinish = () => this.#finish();
      return nextTick(emitFinish);
    };
    this.stage = 'finalising';
    this.outstanding++;
    this.#insideHook = true;
    try {
      this.stream._final(done);
    } catch (error) {
      done(error);
    }
    this.#insideHook = false;
  }

  #finish() {
    this.outstanding--;
    this.finished = true;
    this.#answerEnd(() => null);
    this.stream.emit('finish');
    const outlet = this.stream[OUTLET];
    if (this.life.autoDestroy && (!outlet?.enabled || outlet.endTold)) this.stream.destroy();
  }
}

module.exports = Inlet;
