'use strict';
// The readable side of a stream: when it asks its source for more, and when it hands data on.

const Chunks = require('internal/streams/chunks');
const { INLET, badChunk, bufferingOf, streamError } = require('internal/streams/lifecycle');

const { nextTick } = native.process;

class Outlet {
  enabled = true;
  flowing = null;
  pausedByHand = null;
  // Someone listens to 'readable', and so takes data with read().
  pulled = false;
  // The consumer found too little, and must be told of the next chunk.
  hungry = false;
  announced = false;
  // _read has been called and has not pushed yet.
  asked = false;
  // A chunk is buffered, not handed on, until the first _read and during each one.
  holdsChunks = true;
  exhausted = false;
  // The source ended with no consumer to tell.
  endUnheard = false;
  endTold = false;
  dataTold = false;
  refillQueued = false;
  startQueued = false;
  decoder = null;
  pipes = [];
  blockedPipes = new Set();

  constructor(stream, life, options) {
    const { objectMode, mark } = bufferingOf(options, 'readable');
    this.stream = stream;
    this.life = life;
    this.objectMode = objectMode;
    this.mark = mark;
    this.chunks = new Chunks(objectMode);
    this.defaultEncoding = options.defaultEncoding ?? 'utf8';
    if (options.encoding) this.setEncoding(options.encoding);
  }

  get hasRoom() {
    return !this.exhausted && (this.chunks.size < this.mark || this.chunks.size === 0);
  }

  onBuilt() {
    if (this.hungry) this.refillSoon();
  }

  setEncoding(encoding) {
    this.decoder = new (require('string_decoder').StringDecoder)(encoding);
    this.chunks.decodeWith(this.decoder);
  }

  accept(given, encoding, atFront) {
    if (given === null) {
      this.asked = false;
      this.#exhaust();
      return false;
    }
    const chunk = this.objectMode ? given : this.#normalised(given, encoding, atFront);
    if (chunk === null) return this.#reject(badChunk(given));
    if (!this.objectMode && !chunk?.length) {
      if (!atFront) this.#cameToNothing();
      return this.hasRoom;
    }
    if (atFront && this.endTold)
      return this.#reject(streamError('ERR_STREAM_UNSHIFT_AFTER_END_EVENT'));
    if (!atFront && this.exhausted) return this.#reject(streamError('ERR_STREAM_PUSH_AFTER_EOF'));
    if (!this.life.healthy) return false;
    if (!atFront) this.asked = false;
    const decodes =
      this.decoder && !atFront && (this.objectMode ? !encoding : typeof chunk !== 'string');
    const ready = decodes ? this.decoder.write(chunk) : chunk;
    if (ready === '' && !this.objectMode) this.#cameToNothing();
    else this.#deliver(ready, atFront);
    return this.hasRoom;
  }

  // Null if it cannot be a chunk.
  #normalised(chunk, encoding, atFront) {
    if (typeof chunk !== 'string') {
      if (chunk === undefined || Buffer.isBuffer(chunk)) return chunk;
      return native.isBytes(chunk) ? Buffer.from(chunk) : null;
    }
    const from = encoding || this.defaultEncoding;
    const to = this.decoder?.encoding;
    if (from === to) return chunk;
    const bytes = Buffer.from(chunk, from);
    return atFront && to ? bytes.toString(to) : bytes;
  }

  #reject(error) {
    this.life.fail(error);
    return false;
  }

  #cameToNothing() {
    this.asked = false;
    this.refillSoon();
  }

  #deliver(chunk, atFront) {
    const direct = this.flowing && !this.holdsChunks && this.chunks.size === 0;
    if (direct && this.stream.listenerCount('data') > 0) {
      this.#tellData(chunk);
    } else {
      this.chunks.add(chunk, atFront);
      if (this.hungry) this.announceSoon();
    }
    this.refillSoon();
  }

  #tellData(chunk) {
    if (this.blockedPipes.size > 0) this.blockedPipes.clear();
    this.dataTold = true;
    this.stream.emit('data', chunk);
  }

  #exhaust() {
    if (this.exhausted) return;
    const rest = this.decoder?.end();
    if (rest) this.chunks.add(rest);
    this.exhausted = true;
    if (this.holdsChunks) {
      this.endUnheard = native.quirks.UNHEARD_END_WAITS && !(this.hungry || this.flowing || this.pulled);
      if (!this.endUnheard) this.announceSoon();
    } else {
      this.hungry = false;
      this.announced = true;
      this.#announce();
    }
  }

  announceSoon() {
    this.hungry = false;
    this.endUnheard = false;
    if (this.announced) return;
    this.announced = true;
    const emitReadable = () => this.#announce();
    nextTick(emitReadable);
  }

  #announce() {
    if (this.life.healthy && (this.chunks.size > 0 || this.exhausted)) {
      this.stream.emit('readable');
      this.announced = false;
    }
    if (!this.flowing && !this.exhausted && this.chunks.size <= this.mark) this.hungry = true;
    this.pour();
  }

  pour() {
    while (this.flowing && this.stream.read() !== null);
  }

  refillSoon() {
    if (this.refillQueued || this.asked || !this.life.built) return;
    this.refillQueued = true;
    const readAhead = () => {
      const { chunks } = this;
      let before = -1;
      while (chunks.size !== before && !this.exhausted && !this.asked) {
        before = chunks.size;
        if (before < this.mark || (this.flowing && before === 0)) this.stream.read(0);
      }
      this.refillQueued = false;
    };
    nextTick(readAhead);
  }

  get #readsOneChunk() {
    return this.flowing || (native.quirks.READS_ONE_CHUNK && !this.decoder);
  }

  // How much a read of `wanted` can have now. Undefined asks for whatever there is.
  #available(wanted) {
    const { size, items } = this.chunks;
    if (wanted <= 0 || size === 0) return 0;
    if (this.objectMode) return 1;
    if (wanted === undefined) return this.#readsOneChunk ? items[0].length : size;
    if (wanted <= size) return wanted;
    return this.exhausted ? size : 0;
  }

  read(wanted) {
    const { chunks } = this;
    if (wanted > this.mark) this.mark = 2 ** Math.ceil(Math.log2(wanted));
    if (wanted !== 0) this.announced = false;
    if (this.exhausted && chunks.size === 0) return this.#endSoon();
    if (wanted === 0 && this.hungry && !this.hasRoom) {
      this.announceSoon();
      return null;
    }
    let amount = this.#available(wanted);
    if (amount === 0 && this.exhausted) return null;
    const left = chunks.size - amount;
    if ((this.hungry || chunks.size === 0 || left < this.mark) && this.#ask()) {
      amount = this.#available(wanted);
    }
    const chunk = amount > 0 ? chunks.take(amount) : null;
    if (amount > 0) this.blockedPipes.clear();
    else if (chunks.size <= this.mark) this.hungry = true;
    if (chunks.size === 0 && !this.exhausted) this.hungry = true;
    if (chunks.size === 0 && this.exhausted && wanted !== amount) this.#endSoon();
    if (chunk !== null && !this.life.errorTold && !this.life.closeTold) this.#tellData(chunk);
    return chunk;
  }

  // Whether the source answered on the spot.
  #ask() {
    if (this.exhausted || this.asked || !this.life.healthy || !this.life.built) return false;
    this.asked = true;
    this.holdsChunks = true;
    if (this.chunks.size === 0) this.hungry = true;
    try {
      this.stream._read(this.mark);
    } catch (error) {
      this.life.fail(error);
    }
    this.holdsChunks = false;
    return !this.asked;
  }

  #endSoon() {
    const emitEnd = () => this.#tellEnd();
    if (!this.endTold) nextTick(emitEnd);
    return null;
  }

  #tellEnd() {
    const { stream, life } = this;
    if (this.endTold || life.error || life.closeTold || this.chunks.size > 0) return;
    this.endTold = true;
    stream.emit('end');
    const inlet = stream[INLET];
    if (stream.allowHalfOpen === false && stream.writable) {
      const endOwnSide = () => stream.writable && stream.end();
      nextTick(endOwnSide);
    } else if (life.autoDestroy && (!inlet?.enabled || inlet.finished)) {
      stream.destroy();
    }
  }
}

module.exports = Outlet;
