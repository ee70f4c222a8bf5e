'use strict';
// http.IncomingMessage: the request that a server reads, or the response that a client reads.

const Readable = require('internal/streams/readable');
const { LINK } = require('internal/net/socket');
const { OUTLET, hide } = require('internal/streams/lifecycle');

const { nextTick } = native.process;
const PROGRESS = Symbol('progress');

const connectionReset = (message) => Object.assign(new Error(message), { code: 'ECONNRESET' });

class IncomingMessage extends Readable {
  httpVersion = null;
  complete = false;
  headers = {};
  rawHeaders = [];
  trailers = {};
  rawTrailers = [];
  aborted = false;
  url = '';
  method = null;
  statusCode = null;
  statusMessage = null;

  constructor(socket) {
    super();
    this.socket = socket;
    hide(this, PROGRESS, { consumed: false, discarded: false });
    // Nothing is read ahead until the program shows that it wants the body.
    this[OUTLET].refillQueued = true;
  }

  get connection() {
    return this.socket;
  }

  setTimeout(millis, callback) {
    if (callback) this.on('timeout', callback);
    this.socket.setTimeout(millis);
    return this;
  }

  _read() {
    if (!this[PROGRESS].consumed) this[OUTLET].refillQueued = false;
    this[PROGRESS].consumed = true;
    setFlow(this.socket, true);
  }

  _destroy(error, callback) {
    const { socket } = this;
    // An error that nobody listens to is dropped, so that a peer cannot crash the program.
    const release = () => callback(this.listenerCount('error') > 0 ? error : null);
    if (!this.readableEnded || !this.complete) {
      this.aborted = true;
      this.emit('aborted');
    }
    if (this.aborted && socket && !socket.destroyed) {
      socket.destroy(error);
      require('internal/streams/finished')(socket, () => nextTick(release));
    } else if (native.quirks.MESSAGES_CLOSE_AT_ONCE && !error) {
      release();
    } else {
      nextTick(release);
    }
  }
}

function setFlow(socket, flowing) {
  if (!socket?.readable) return;
  const link = socket[LINK];
  if (link.divert) link.endpoint.setReading(flowing && !link.peerEnded);
  else if (flowing) socket.resume();
  else socket.pause();
}

function addBody(message, bytes) {
  if (!message[PROGRESS].discarded && !message.push(bytes)) setFlow(message.socket, false);
}

function endBody(message) {
  message.complete = true;
  message.push(null);
  setFlow(message.socket, true);
}

function discardBody(message) {
  if (message[PROGRESS].discarded) return;
  message[PROGRESS].discarded = true;
  message.removeAllListeners('data');
  message.resume();
  if (native.quirks.DISCARDS_A_BODY_AT_ONCE && message.complete) message.read(0);
}

const isConsumed = (message) => message[PROGRESS].consumed;

module.exports = { IncomingMessage, addBody, connectionReset, discardBody, endBody, isConsumed };
