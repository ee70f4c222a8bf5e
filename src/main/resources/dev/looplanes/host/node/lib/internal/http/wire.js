'use strict';
// The bytes of one outgoing message: its head, its body's framing, and what waits for a socket.

const { nextTick } = native.process;
const HIGH_WATER_MARK = native.quirks.SMALL_STREAM_BUFFERS ? 16384 : 65536;
const { END_CALLBACK_BEFORE_FINISH, JOINS_HTTP_CHUNKS } = native.quirks;

const framed = (bytes) =>
  Buffer.concat([Buffer.from(`${bytes.length.toString(16)}\r\n`), bytes, Buffer.from('\r\n')]);

class Wire {
  // By lower-case name: [name, value].
  fields = new Map();
  omitted = new Set();
  head = null;
  hasBody = true;
  // False for the methods that seldom have a body, and for a client of HTTP/1.0.
  mayChunk = true;
  chunked = false;
  knownLength = null;
  keepAlive = true;
  keepAliveSeconds = 0;
  ended = false;
  closed = false;
  owesDrain = false;
  #headSent = false;
  #waiting = [];
  #waitingBytes = 0;
  // The writes that will leave as one chunk.
  #gathered = [];
  #gatheredBytes = 0;
  #finished = false;
  #endCallbacks = [];

  constructor(message) {
    this.message = message;
  }

  get unsentBytes() {
    const size = this.#gatheredBytes;
    const chunk = size > 0 ? size.toString(16).length + size + 4 : 0;
    return this.#waitingBytes + chunk + (this.message.socket?.writableLength ?? 0);
  }

  get isFinished() {
    return END_CALLBACK_BEFORE_FINISH ? this.#finished : this.ended && this.unsentBytes === 0;
  }

  whenFinished(callback) {
    if (callback && END_CALLBACK_BEFORE_FINISH) this.#endCallbacks.push(callback);
    else if (callback) this.message.once('finish', callback);
  }

  finish() {
    this.#finished = true;
    for (const callback of this.#endCallbacks.splice(0)) callback(null);
    this.message.emit('finish');
  }

  composeHead(firstLine, isRequest) {
    const { fields } = this;
    const lines = [firstLine];
    const add = (name, value) => lines.push(`${name}: ${value}`);
    const given = (name) => fields.get(name)?.[1];
    const lacks = (name) => !fields.has(name) && !this.omitted.has(name);
    for (const [key, [name, value]] of fields) {
      if (key === 'cookie') add(name, [value].flat().join('; '));
      else [value].flat().forEach((each) => add(name, each));
    }
    if (this.message.sendDate && lacks('date')) add('Date', new Date().toUTCString());
    if (fields.has('connection')) {
      this.keepAlive = !/close/i.test(given('connection'));
    } else if (lacks('connection')) {
      this.keepAlive &&= isRequest || this.mayChunk || fields.has('content-length');
      add('Connection', this.keepAlive ? 'keep-alive' : 'close');
      if (this.keepAlive && this.keepAliveSeconds > 0 && !fields.has('keep-alive')) {
        add('Keep-Alive', `timeout=${this.keepAliveSeconds}`);
      }
    }
    this.chunked = this.hasBody && /chunked/i.test(given('transfer-encoding') ?? '');
    if (
      this.hasBody &&
      this.mayChunk &&
      !fields.has('content-length') &&
      !fields.has('transfer-encoding')
    ) {
      this.chunked = this.knownLength === null || this.omitted.has('content-length');
      if (this.chunked) add('Transfer-Encoding', 'chunked');
      else add('Content-Length', this.knownLength);
    }
    this.head = Buffer.from(`${lines.join('\r\n')}\r\n\r\n`, 'latin1');
  }

  // Gives whether there is room for more.
  send(bytes, callback) {
    const { socket } = this.message;
    const all = this.#headSent ? bytes : Buffer.concat([this.head, bytes]);
    this.#headSent = true;
    if (socket?.destroyed) return false;
    if (socket?.writable) return socket.write(all, callback);
    this.#waiting.push([all, callback]);
    this.#waitingBytes += all.length;
    return this.#waitingBytes < HIGH_WATER_MARK;
  }

  // What a program writes in one go leaves together, in a tick.
  sendBody(bytes, callback) {
    const { socket } = this.message;
    if (!this.hasBody) {
      if (callback) nextTick(callback);
      return true;
    }
    if (socket && !socket.writableCorked) {
      socket.cork();
      const sendWrites = () => {
        this.#sendGathered();
        socket.uncork();
      };
      nextTick(sendWrites);
    }
    if (!this.chunked || bytes.length === 0) return this.send(bytes, callback);
    if (!JOINS_HTTP_CHUNKS || !socket?.writable) return this.send(framed(bytes), callback);
    if (!this.#headSent) this.send(Buffer.alloc(0));
    this.#gathered.push([bytes, callback]);
    this.#gatheredBytes += bytes.length;
    return this.unsentBytes < HIGH_WATER_MARK;
  }

  #sendGathered() {
    const writes = this.#gathered.splice(0);
    this.#gatheredBytes = 0;
    if (writes.length === 0) return;
    const callbacks = writes.map(([, callback]) => callback).filter(Boolean);
    const callAll = (error) => callbacks.forEach((callback) => callback(error));
    this.send(framed(Buffer.concat(writes.map(([bytes]) => bytes))), callbacks.length > 0 ? callAll : undefined);
  }

  sendEnd(hadChunk, callback) {
    this.#sendGathered();
    if (this.chunked) this.send(Buffer.from('0\r\n\r\n'), callback);
    else if (hadChunk || !this.#headSent || this.unsentBytes > 0)
      this.send(Buffer.alloc(0), callback);
    else nextTick(callback);
  }

  // The message has got its socket.
  flush() {
    const { socket } = this.message;
    if (!socket.writable) return;
    socket.cork();
    const room = this.#waiting.splice(0).map(([bytes, callback]) => socket.write(bytes, callback));
    this.#waitingBytes = 0;
    socket.uncork();
    if (this.ended) this.message.emit('prefinish');
    else if (room.at(-1)) this.onDrain();
  }

  onDrain() {
    if (!this.owesDrain || this.ended) return;
    this.owesDrain = false;
    this.message.emit('drain');
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.message.destroyed = true;
    this.message.emit('close');
  }
}

module.exports = { HIGH_WATER_MARK, Wire };
