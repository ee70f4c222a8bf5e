'use strict';
// http.ServerResponse.

const { STATUS_CODES, mayHaveBody } = require('internal/http/vocabulary');
const { OutgoingMessage, WIRE, pairsOf, requireUnsent } = require('internal/http/outgoing');

class ServerResponse extends OutgoingMessage {
  statusCode = 200;
  statusMessage = undefined;
  sendDate = true;

  constructor(request) {
    super();
    this.req = request;
    this[WIRE].hasBody = request.method !== 'HEAD';
    this[WIRE].mayChunk = request.httpVersionMinor > 0;
  }

  _implicitHeader() {
    this.writeHead(this.statusCode);
  }

  writeHead(status, ...rest) {
    requireUnsent(this, 'write');
    const wire = this[WIRE];
    const code = status | 0;
    if (code < 100 || code > 999) {
      throw require('internal/errors').coded(
        RangeError,
        'ERR_HTTP_INVALID_STATUS_CODE',
        `Invalid status code: ${status}`,
      );
    }
    if (typeof rest[0] === 'string') this.statusMessage = rest.shift();
    this.statusMessage ||= STATUS_CODES[code] ?? 'unknown';
    this.statusCode = code;
    const remembers = wire.fields.size > 0;
    const pairs = pairsOf(rest[0] ?? rest[1]);
    for (const [name] of pairs) wire.fields.delete(String(name).toLowerCase());
    for (const [name, value] of pairs) this.appendHeader(name, value);
    wire.hasBody &&= mayHaveBody(code);
    wire.composeHead(`HTTP/1.1 ${code} ${this.statusMessage}`, false);
    // Headers given only here go straight out, and getHeader() never sees them.
    if (!remembers) wire.fields.clear();
    return this;
  }

  setTimeout(millis, callback) {
    if (callback) this.on('timeout', callback);
    if (this.socket) this.socket.setTimeout(millis);
    else this.once('socket', (socket) => socket.setTimeout(millis));
    return this;
  }
}

module.exports = ServerResponse;
