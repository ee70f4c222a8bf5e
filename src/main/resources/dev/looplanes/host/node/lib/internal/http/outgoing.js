'use strict';
// http.OutgoingMessage: what a client's request and a server's response have in common.

const { HIGH_WATER_MARK, Wire } = require('internal/http/wire');
const { TOKEN } = require('internal/http/vocabulary');
const { Stream, hide, nullChunk, streamError } = require('internal/streams/lifecycle');

const { nextTick } = native.process;
const WIRE = Symbol('wire');
const errors = () => require('internal/errors');

function requireToken(text, what) {
  if (typeof text === 'string' && TOKEN.test(text)) return;
  throw errors().coded(
    TypeError,
    'ERR_INVALID_HTTP_TOKEN',
    `${what} must be a valid HTTP token ["${text}"]`,
  );
}

const validateHeaderName = (name) => requireToken(name, 'Header name');

function validateHeaderValue(name, value) {
  if (value === undefined) {
    const message = `Invalid value "undefined" for header "${name}"`;
    throw errors().coded(TypeError, 'ERR_HTTP_INVALID_HEADER_VALUE', message);
  }
  if (/[^\t\x20-\x7e\x80-\xff]/.test(value)) {
    throw errors().coded(
      TypeError,
      'ERR_INVALID_CHAR',
      `Invalid character in header content ["${name}"]`,
    );
  }
}

function requireUnsent(message, verb) {
  if (!message.headersSent) return;
  const text = `Cannot ${verb} headers after they are sent to the client`;
  throw errors().coded(Error, 'ERR_HTTP_HEADERS_SENT', text);
}

// Headers come as an object, as [name, value] pairs, or as a flat list of names and values.
function pairsOf(headers) {
  if (!Array.isArray(headers)) return Object.entries(headers ?? {});
  if (Array.isArray(headers[0])) return headers;
  return headers.flatMap((name, at) => (at % 2 === 0 ? [[name, headers[at + 1]]] : []));
}

function bytesOf(chunk, encoding) {
  if (typeof chunk === 'string')
    return Buffer.from(chunk, typeof encoding === 'string' ? encoding : 'utf8');
  if (native.isBytes(chunk)) return Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk);
  if (chunk === null)
    throw nullChunk();
  throw errors().invalidType(
    'chunk',
    'of type string or an instance of Buffer or Uint8Array',
    chunk,
  );
}

function refuseWrite(message, callback) {
  const { ended } = message[WIRE];
  const error = streamError(ended ? 'ERR_STREAM_WRITE_AFTER_END' : 'ERR_STREAM_DESTROYED', 'write');
  const emits = !message.destroyed;
  nextTick(function reportWriteError() {
    callback?.(error);
    if (emits && !message[WIRE].closed) message.emit('error', error);
  });
}

const callbackAmong = (args) => args.find((argument) => typeof argument === 'function');

class OutgoingMessage extends Stream {
  writable = true;
  destroyed = false;
  errored = null;
  sendDate = false;
  socket = null;

  constructor() {
    super();
    hide(this, WIRE, new Wire(this));
  }

  get closed() { return this[WIRE].closed; }
  get connection() { return this.socket; }
  get finished() { return this[WIRE].ended; }
  get headersSent() { return this[WIRE].head !== null; }
  get shouldKeepAlive() { return this[WIRE].keepAlive; }
  set shouldKeepAlive(value) { this[WIRE].keepAlive = value; }
  get writableEnded() { return this[WIRE].ended; }
  get writableFinished() { return this[WIRE].isFinished; }
  get writableHighWaterMark() { return HIGH_WATER_MARK; }
  get writableLength() { return this[WIRE].unsentBytes; }
  get writableNeedDrain() { return this[WIRE].owesDrain && !this[WIRE].ended && !this.destroyed; }
  get writableObjectMode() { return false; }

  setHeader(name, value) {
    requireUnsent(this, 'set');
    validateHeaderName(name);
    validateHeaderValue(name, value);
    this[WIRE].fields.set(name.toLowerCase(), [name, value]);
    return this;
  }

  setHeaders(headers) {
    for (const [name, value] of headers) {
      if (name === 'set-cookie') this.appendHeader(name, value);
      else this.setHeader(name, value);
    }
    return this;
  }

  appendHeader(name, value) {
    requireUnsent(this, 'append');
    return this.setHeader(
      name,
      this.hasHeader(name) ? [this.getHeader(name), value].flat() : value,
    );
  }

  removeHeader(name) {
    requireUnsent(this, 'remove');
    this[WIRE].fields.delete(name.toLowerCase());
    this[WIRE].omitted.add(name.toLowerCase());
  }

  getHeader(name) { return this[WIRE].fields.get(name.toLowerCase())?.[1]; }
  hasHeader(name) { return this[WIRE].fields.has(name.toLowerCase()); }
  getHeaderNames() { return [...this[WIRE].fields.keys()]; }
  getRawHeaderNames() { return [...this[WIRE].fields.values()].map(([name]) => name); }

  getHeaders() {
    const headers = { __proto__: null };
    for (const [key, [, value]] of this[WIRE].fields) headers[key] = value;
    return headers;
  }

  flushHeaders() {
    if (!this.headersSent) this._implicitHeader();
    this[WIRE].send(Buffer.alloc(0));
  }

  write(chunk, ...rest) {
    const wire = this[WIRE];
    const bytes = bytesOf(chunk, rest[0]);
    if (wire.ended || this.destroyed) {
      refuseWrite(this, callbackAmong(rest));
      return false;
    }
    if (!this.headersSent) this._implicitHeader();
    const hasRoom = wire.sendBody(bytes, callbackAmong(rest));
    wire.owesDrain ||= !hasRoom;
    return hasRoom;
  }

  end(...args) {
    const wire = this[WIRE];
    const callback = callbackAmong(args);
    const chunk = args[0] === callback ? null : args[0];
    if (wire.ended) {
      if (chunk) refuseWrite(this, callback);
      else if (this.writableFinished) callback?.(streamError('ERR_STREAM_ALREADY_FINISHED', 'end'));
      else wire.whenFinished(callback);
      return this;
    }
    const bytes = chunk ? bytesOf(chunk, args[1]) : null;
    if (!this.headersSent) {
      wire.knownLength = bytes?.length ?? 0;
      this._implicitHeader();
    }
    const { socket } = this;
    socket?.cork();
    if (bytes && !this.destroyed) wire.sendBody(bytes);
    wire.whenFinished(callback);
    const emitFinish = () => socket?.errored || this.socket?.errored || wire.finish();
    wire.sendEnd(bytes !== null, emitFinish);
    while (socket?.writableCorked) socket.uncork();
    wire.ended = true;
    if (socket) this.emit('prefinish');
    return this;
  }

  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.errored = error ?? null;
    if (this.socket) this.socket.destroy(error);
    else this.once('socket', (socket) => socket.destroy(error));
    return this;
  }

  [Stream.captureRejectionSymbol](error) {
    this.destroy(error);
  }
}

module.exports = {
  OutgoingMessage,
  WIRE,
  pairsOf,
  requireToken,
  requireUnsent,
  validateHeaderName,
  validateHeaderValue,
};
