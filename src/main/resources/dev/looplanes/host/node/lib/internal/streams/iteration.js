'use strict';
// From a readable stream to an async iterator, and from an iterable to a readable stream.

const Readable = require('internal/streams/readable');
const { LIFE, abortError, nullChunk } = require('internal/streams/lifecycle');

const { nextTick } = native.process;

// A server's request is let go without its socket, so that the response can still be sent.
function discard(stream, cause) {
  if (stream.destroyed) return;
  const complete = !stream.readable && !stream.writable;
  if (stream.httpVersion && stream.method) stream.socket = null;
  stream.destroy?.(cause ?? (complete ? undefined : abortError()));
}

// Takes a stream's chunks for an iterator, which sleeps while there are none.
class Reader {
  // Null until the stream is done.
  outcome = null;
  #wake = null;
  #onReadable = () => this.#wake?.();
  #stopWatching;

  constructor(stream, destroyOnReturn) {
    this.stream = stream;
    this.destroyOnReturn = destroyOnReturn;
    stream.on('readable', this.#onReadable);
    this.#stopWatching = require('internal/streams/finished')(stream, { writable: false }, (error) => {
      this.outcome = { error };
      this.#wake?.();
    });
  }

  read() {
    return this.stream.destroyed ? null : this.stream.read();
  }

  news() {
    return new Promise((resolve) => { this.#wake = resolve; });
  }

  release() {
    const { outcome, stream } = this;
    if ((this.destroyOnReturn || outcome?.error) && (!outcome || stream[LIFE].autoDestroy)) {
      discard(stream);
    } else {
      stream.off('readable', this.#onReadable);
      this.#stopWatching();
    }
  }
}

async function* generate(openReader) {
  const reader = openReader();
  try {
    for (;;) {
      const chunk = reader.read();
      if (chunk !== null) yield chunk;
      else if (reader.outcome) break;
      else await reader.news();
    }
    if (reader.outcome.error) throw reader.outcome.error;
  } finally {
    reader.release();
  }
}

function chunksOf(stream, destroyOnReturn) {
  const openReader = () => new Reader(stream, destroyOnReturn);
  if (!native.quirks.DIRECT_STREAM_ITERATOR) return generate(openReader);
  return new (require('internal/streams/direct_iterator'))(stream, openReader);
}

const isThenable = (value) => typeof value?.then === 'function';

function readableFrom(source, options) {
  if (
    typeof source === 'string' ||
    (typeof source?.readUInt8 === 'function' && Buffer.isBuffer(source))
  ) {
    return new Readable({
      objectMode: true,
      ...options,
      read() {
        this.push(source);
        this.push(null);
      },
    });
  }
  const isAsync = Boolean(source?.[Symbol.asyncIterator]);
  if (!isAsync && !source?.[Symbol.iterator]) {
    throw require('internal/errors').invalidType('iterable', 'an instance of Iterable', source);
  }
  const iterator = isAsync ? source[Symbol.asyncIterator]() : source[Symbol.iterator]();
  const stream = new Readable({ objectMode: true, highWaterMark: 1, ...options });
  let pumping = false;

  async function pump() {
    pumping = true;
    try {
      for (let hasRoom = true; hasRoom;) {
        const step = isAsync ? await iterator.next() : iterator.next();
        if (step.done) return void stream.push(null);
        const value = !isAsync && isThenable(step.value) ? await step.value : step.value;
        if (value === null) {
          throw nullChunk();
        }
        hasRoom = stream.push(value);
      }
      pumping = false;
    } catch (error) {
      stream.destroy(error);
    }
    return undefined;
  }

  async function closeIterator(error) {
    for (const method of error ? ['throw', 'return'] : ['return']) {
      if (typeof iterator[method] !== 'function') continue;
      const step = await (method === 'throw' ? iterator.throw(error) : iterator.return());
      await step.value;
      if (step.done) return;
    }
  }

  stream._read = () => pumping || pump();
  stream._destroy = (error, done) => closeIterator(error).then(
    () => nextTick(done, error),
    (thrown) => nextTick(done, thrown || error),
  );
  return stream;
}

module.exports = { chunksOf, discard, readableFrom };
