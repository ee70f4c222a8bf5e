'use strict';
// The bytes of one outgoing message: its head, its body's framing, and what waits for a socket.

const { nextTick } = native.process;
const HIGH_WATER_MARK = native.quirks.SMALL_STREAM_BUFFERS ? 16384 : 65536;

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

  constructor(message) {
    this.message = message;
  }

  get unsentBytes() {
    return this.#waitingBytes + (this.message.socket?.writableLength ?? 0);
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
      nextTick(function sendWrites() { socket.uncork(); });
    }
    if (!this.chunked || bytes.length === 0) return this.send(bytes, callback);
    const size = Buffer.from(`${bytes.length.toString(16)}\r\n`);
    return this.send(Buffer.concat([size, bytes, Buffer.from('\r\n')]), callback);
  }

  sendEnd(hadChunk, callback) {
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
    if (room.at(-1)) this.onDrain();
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
