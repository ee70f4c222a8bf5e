'use strict';
// http.Server, and the requests and responses of each of its connections.

const Deadlines = require('internal/http/deadlines');
const NetServer = require('internal/net/server');
const ServerResponse = require('internal/http/response');
const incoming = require('internal/http/incoming');
const { LINK, listenerOf } = require('internal/net/socket');
const { Parser } = require('internal/http/parser');
const { WIRE } = require('internal/http/outgoing');
const { coded, outOfRange, requireInteger } = require('internal/checks');
const { refuseOptions } = require('internal/net/addresses');

const { nextTick } = native.process;
const REFUSALS = {
  ERR_HTTP_REQUEST_TIMEOUT: '408 Request Timeout',
  HPE_HEADER_OVERFLOW: '431 Request Header Fields Too Large',
};

// All requests have one listener, so their method and path tell them apart.
function labelOfRequest(server, bytes) {
  const listener = listenerOf(server, 'request');
  const request = /^[A-Z]+ \S+/.exec(bytes?.toString('latin1', 0, 80) ?? '');
  return listener && request ? { listener, request: request[0] } : listener;
}

class Connection {
  #parser = new Parser();
  // The request being read, those not yet answered, and their responses, of which the first sends.
  #request = null;
  #requests = [];
  #responses = [];
  #awaitsNextRequest = false;
  #failed = false;
  #closeResponse = () => this.#responses[0][WIRE].close();

  constructor(server, socket, deadlines) {
    this.deadlines = deadlines;
    this.server = server;
    this.socket = socket;
    socket[LINK].divert = (bytes) => this.#onBytes(bytes);
    socket[LINK].dataLabel = (bytes) =>
      (this.#parser.betweenMessages && labelOfRequest(server, bytes)) || 'request data';
    if (server.timeout) socket.setTimeout(server.timeout);
    socket.on('timeout', () => this.#onTimeout());
    socket.on('error', (error) => this.#onError(error));
    socket.on('end', () => this.#onEnd());
    socket.on('close', () => this.#onClose());
    socket.on('drain', () => this.#responses[0]?.[WIRE].onDrain());
    socket.resume();
    deadlines.begin(this);
  }

  get isIdle() {
    const answering = this.#responses[0]?.writableEnded === false;
    const mayGo = this.#request !== null || native.quirks.UNUSED_CONNECTIONS_ARE_IDLE;
    return mayGo && this.#parser.betweenMessages && !answering;
  }

  // A client outside the process sends all of its request as it connects.
  get arrivesWhole() {
    return this.socket[LINK].endpoint?.client !== undefined;
  }

  expire() {
    this.#onError(coded(Error, 'ERR_HTTP_REQUEST_TIMEOUT', 'Request timeout'));
  }

  #onBytes(bytes) {
    if (this.#parser.betweenMessages) this.deadlines.begin(this);
    this.#parser.feed(bytes);
    this.#work(this.#parser.next());
  }

  // Node empties the tick and microtask queues after each piece of a body, but not after a head.
  #work(first) {
    for (let part = first; part !== null; part = this.#parser.next()) {
      if (part.error) return this.#onError(part.error);
      if (part.head) this.#onHead(part);
      else if (part.end) this.#onWhole();
      else return this.#onBody(part.body);
    }
    return undefined;
  }

  #onWhole() {
    this.deadlines.end(this);
    incoming.endBody(this.#request);
    // The next request has begun in the same packet.
    if (this.#parser.hasUnreadBytes) this.deadlines.begin(this);
  }

  #onBody(bytes) {
    incoming.addBody(this.#request, bytes);
    const next = this.#parser.next();
    if (next)
      native.pollNext("socket 'data'", next.end ? 'end of request body' : 'request body', () =>
        this.#work(next),
      );
  }

  #onHead({ head, keepAlive }) {
    const { server, socket } = this;
    this.deadlines.onHead(this);
    if (head.headers.expect) native.unsupported('the Expect header');
    if (server.maxRequestsPerSocket) native.unsupported('server.maxRequestsPerSocket');
    if (this.#awaitsNextRequest) socket.setTimeout(server.timeout);
    this.#awaitsNextRequest = false;
    const request = Object.assign(new incoming.IncomingMessage(socket), head);
    const response = new ServerResponse(request);
    Object.assign(response[WIRE], {
      keepAlive,
      keepAliveSeconds: Math.floor(server.keepAliveTimeout / 1000),
    });
    this.#request = request;
    this.#requests.push(request);
    if (this.#responses.push(response) === 1) this.#giveSocket(response);
    response.on('finish', () => this.#onAnswered(request, response));
    if (head.httpVersion === '1.1' && server.requireHostHeader && head.headers.host === undefined) {
      response.writeHead(400, { Connection: 'close' }).end();
    } else {
      server.emit('request', request, response);
    }
  }

  #giveSocket(response) {
    response.socket = this.socket;
    this.socket.on('close', this.#closeResponse);
    response.emit('socket', this.socket);
    response[WIRE].flush();
  }

  #onAnswered(request, response) {
    const { server, socket } = this;
    this.#requests.shift();
    this.#responses.shift();
    if (!incoming.isConsumed(request)) incoming.discardBody(request);
    response.socket = null;
    socket.off('close', this.#closeResponse);
    nextTick(function emitClose() { response[WIRE].close(); });
    if (!response.shouldKeepAlive) {
      socket.destroySoon();
    } else if (this.#responses.length > 0) {
      this.#giveSocket(this.#responses[0]);
    } else if (server.keepAliveTimeout) {
      socket.setTimeout(server.keepAliveTimeout + server.keepAliveTimeoutBuffer);
      this.#awaitsNextRequest = true;
    }
  }

  #onTimeout() {
    const reading = this.#request?.complete === false ? this.#request : null;
    const heard = [reading, this.#responses[0], this.server].map((each) =>
      each?.emit('timeout', this.socket),
    );
    if (!heard.includes(true)) this.socket.destroy();
  }

  #onEnd() {
    if (this.#parser.betweenMessages) this.socket.end();
    else this.#onError(Object.assign(new Error('Parse Error'), { code: 'HPE_INVALID_EOF_STATE' }));
  }

  #onError(error) {
    const { socket } = this;
    if (this.#failed) return;
    this.#failed = true;
    if (this.server.emit('clientError', error, socket)) return;
    if (socket.writable && !this.#responses[0]?.headersSent) {
      socket.write(
        `HTTP/1.1 ${REFUSALS[error.code] ?? '400 Bad Request'}\r\nConnection: close\r\n\r\n`,
      );
    }
    socket.destroy(error);
  }

  #onClose() {
    this.deadlines.end(this);
    for (const request of this.#requests.splice(0))
      request.destroy(incoming.connectionReset('aborted'));
  }
}

function timeoutsOf(options) {
  const millis = (name, usual) =>
    (options[name] === undefined ? usual : requireInteger(options[name], name, 0, Number.MAX_SAFE_INTEGER));
  const requestTimeout = millis('requestTimeout', 300_000);
  const headersTimeout = millis('headersTimeout', Math.min(60_000, requestTimeout));
  if (requestTimeout > 0 && headersTimeout > requestTimeout) {
    throw outOfRange('headersTimeout', '<= requestTimeout', headersTimeout);
  }
  return {
    headersTimeout,
    requestTimeout,
    connectionsCheckingInterval: millis('connectionsCheckingInterval', 30_000),
    keepAliveTimeout: millis('keepAliveTimeout', 5000),
    keepAliveTimeoutBuffer: millis('keepAliveTimeoutBuffer', 1000),
    timeout: 0,
  };
}

class Server extends NetServer {
  #deadlines = new Deadlines(this);
  #connections = new Set();

  constructor(...args) {
    super({ allowHalfOpen: true });
    const options = (typeof args[0] === 'object' && args[0]) || {};
    refuseOptions(
      options,
      'http.createServer',
      `IncomingMessage ServerResponse
      highWaterMark insecureHTTPParser joinDuplicateHeaders maxHeaderSize
      rejectNonStandardBodyWrites uniqueHeaders`,
    );
    const { requireHostHeader = true } = options;
    Object.assign(this, timeoutsOf(options), { requireHostHeader, maxRequestsPerSocket: 0 });
    this.on('listening', () => this.#deadlines.start());
    if (typeof args.at(-1) === 'function') this.on('request', args.at(-1));
    this.on('connection', (socket) => {
      const connection = new Connection(this, socket, this.#deadlines);
      this.#connections.add(connection);
      socket.on('close', () => this.#connections.delete(connection));
    });
  }

  setTimeout(millis, callback) {
    this.timeout = millis;
    return callback ? this.on('timeout', callback) : this;
  }

  close(callback) {
    if (!native.quirks.CLOSE_KEEPS_IDLE_CONNECTIONS) this.closeIdleConnections();
    this.#deadlines.stop();
    return super.close(callback);
  }

  closeAllConnections() {
    for (const { socket } of this.#connections) socket.destroy();
  }

  closeIdleConnections() {
    for (const { socket, isIdle } of this.#connections) if (isIdle) socket.destroy();
  }
}

module.exports = Server;
