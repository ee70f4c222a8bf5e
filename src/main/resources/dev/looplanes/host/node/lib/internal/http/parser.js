'use strict';
// Reads HTTP/1 messages from bytes as they arrive.

const { METHODS, mayHaveBody } = require('internal/http/vocabulary');

const MOST_HEAD_BYTES = 16384;
const REQUEST_LINE = /^(\S+) (\S+) HTTP\/(\d)\.(\d)$/;
const STATUS_LINE = /^HTTP\/(\d)\.(\d) (\d{3})(?: (.*))?$/;
const FIELD = /^([\w!#$%&'*+.^`|~-]+):(.*)$/;

// Node keeps only the first of each of these, and joins the repeats of any other.
const SINGLE = new Set(`age authorization content-length content-type etag expires from host
  if-modified-since if-unmodified-since last-modified location max-forwards proxy-authorization
  referer retry-after server user-agent`.split(/\s+/));

function merge(headers, name, value) {
  if (name === 'set-cookie') (headers[name] ??= []).push(value);
  else if (!Object.hasOwn(headers, name)) headers[name] = value;
  else if (!SINGLE.has(name)) headers[name] += `${name === 'cookie' ? ';' : ','} ${value}`;
}

const fault = (code, reason) => ({
  error: Object.assign(new Error(`Parse Error: ${reason}`), { code, reason }),
});

class Parser {
  #bytes = Buffer.alloc(0);
  // 'head', 'sized', 'chunk size', 'chunk', 'trailers', 'until close' or 'failed'.
  #state = 'head';
  #left = 0;

  // `answers` is the method of the request whose response this reads. A server gives none.
  constructor(answers) {
    this.answers = answers;
  }

  get betweenMessages() {
    return this.#state === 'head' && !this.hasUnreadBytes;
  }

  get hasUnreadBytes() {
    return this.#bytes.length > 0;
  }

  get endsAtClose() {
    return this.#state === 'until close';
  }

  feed(bytes) {
    this.#bytes = this.#bytes.length === 0 ? bytes : Buffer.concat([this.#bytes, bytes]);
  }

  // Gives { head }, { body }, { end }, { error }, or null when it needs more bytes.
  next() {
    const part = this.#step();
    if (part?.error) this.#state = 'failed';
    if (part?.end) this.#state = 'head';
    return part;
  }

  #step() {
    switch (this.#state) {
      case 'head': return this.#head();
      case 'sized': return this.#left === 0 ? { end: true } : this.#body();
      case 'chunk size': return this.#chunkSize();
      case 'chunk': return this.#chunk();
      case 'trailers': return this.#trailers();
      case 'until close': return this.#body();
      default: return null;
    }
  }

  #take(count) {
    const taken = this.#bytes.subarray(0, count);
    this.#bytes = this.#bytes.subarray(taken.length);
    return taken;
  }

  #textUpTo(mark) {
    const at = this.#bytes.indexOf(mark);
    return at < 0 ? null : this.#take(at + mark.length).toString('latin1', 0, at);
  }

  #body() {
    if (this.#bytes.length === 0) return null;
    const body = this.#take(Math.min(this.#left, this.#bytes.length));
    this.#left -= body.length;
    return { body };
  }

  #chunkSize() {
    const line = this.#textUpTo('\r\n');
    if (line === null) return null;
    if (!/^[\da-f]+(;|$)/i.test(line))
      return fault('HPE_INVALID_CHUNK_SIZE', 'Invalid character in chunk size');
    this.#left = Number.parseInt(line, 16);
    this.#state = this.#left === 0 ? 'trailers' : 'chunk';
    return this.#step();
  }

  #chunk() {
    if (this.#left > 0) return this.#body();
    if (this.#textUpTo('\r\n') === null) return null;
    this.#state = 'chunk size';
    return this.#step();
  }

  #trailers() {
    const line = this.#textUpTo('\r\n');
    if (line) native.unsupported('HTTP trailers');
    return line === null ? null : { end: true };
  }

  #head() {
    while (this.#bytes.toString('latin1', 0, 2) === '\r\n') this.#take(2);
    const start = this.#bytes.toString('latin1', 0, 16);
    const begins = (word) => start.startsWith(word) || word.startsWith(start);
    if (this.answers && !begins('HTTP/'))
      return fault('HPE_INVALID_CONSTANT', 'Expected HTTP/, RTSP/ or ICE/');
    if (!this.answers && !METHODS.some((method) => begins(`${method} `))) {
      return fault('HPE_INVALID_METHOD', 'Invalid method encountered');
    }
    const text = this.#textUpTo('\r\n\r\n');
    if ((text ?? this.#bytes).length > MOST_HEAD_BYTES)
      return fault('HPE_HEADER_OVERFLOW', 'Header overflow');
    if (text === null) return null;
    const [first, ...lines] = text.split('\r\n');
    const head = this.#firstLine(first);
    const fields = lines.map((line) => FIELD.exec(line));
    if (!head || fields.includes(null))
      return fault('HPE_INVALID_HEADER_TOKEN', 'Invalid header token');
    head.httpVersion = `${head.httpVersionMajor}.${head.httpVersionMinor}`;
    head.rawHeaders = fields.flatMap(([, name, value]) => [name, value.trim()]);
    head.headers = {};
    for (const [, name, value] of fields) merge(head.headers, name.toLowerCase(), value.trim());
    return this.#frame(head);
  }

  #firstLine(line) {
    const match = (this.answers ? STATUS_LINE : REQUEST_LINE).exec(line);
    if (!match) return null;
    const [, a, b, c, d = ''] = match;
    return this.answers
      ? {
          httpVersionMajor: Number(a),
          httpVersionMinor: Number(b),
          statusCode: Number(c),
          statusMessage: d,
        }
      : { method: a, url: b, httpVersionMajor: Number(c), httpVersionMinor: Number(d) };
  }

  #frame(head) {
    const { connection = '', 'content-length': length, 'transfer-encoding': coding } = head.headers;
    if (/upgrade/i.test(connection) || head.method === 'CONNECT')
      native.unsupported('an HTTP upgrade or tunnel');
    if (!/^\d+$/.test(length ?? 0))
      return fault('HPE_INVALID_CONTENT_LENGTH', 'Invalid character in Content-Length');
    this.#state = 'sized';
    this.#left = 0;
    if (!this.answers || (this.answers !== 'HEAD' && mayHaveBody(head.statusCode))) {
      if (/chunked/i.test(coding ?? '')) this.#state = 'chunk size';
      else if (length === undefined && this.answers) this.#state = 'until close';
      this.#left = this.endsAtClose ? Infinity : Number(length ?? 0);
    }
    const wanted =
      head.httpVersionMinor > 0 ? !/close/i.test(connection) : /keep-alive/i.test(connection);
    return { head, keepAlive: wanted && !this.endsAtClose };
  }
}

module.exports = { MOST_HEAD_BYTES, Parser };
