'use strict';
// net.Socket: a duplex stream over one end of a connection.

const Endpoint = require('internal/net/endpoint');
const addresses = require('internal/net/addresses');
const { Duplex } = require('internal/streams/duplex');
const { extend, hide } = require('internal/streams/lifecycle');

const { nextTick } = native.process;
const LINK = Symbol('link');
const coded = (...args) => require('internal/errors').coded(...args);

// A chip bears the name of the program's listener, if it has one.
function listenerOf(emitter, event) {
  return emitter.listeners(event).find((each) => native.isTheProgramsOwn(each));
}

// What a socket knows of its connection. HTTP sets `dataLabel`, and on the server's side `divert`.
class Link {
  endpoint = null;
  remote = null;
  referenced = true;
  timer = null;
  peerEnded = false;
  resets = false;
  onReleased = null;
  dataLabel = null;
  divert = null;

  constructor(socket) {
    this.socket = socket;
  }

  attach(endpoint) {
    this.endpoint = endpoint;
    endpoint.adopt(this);
    endpoint.setReferenced(this.referenced);
  }

  labelOf(event, bytes) {
    return (event === 'data' && this.dataLabel?.(bytes)) || listenerOf(this.socket, event);
  }

  onData(bytes) {
    const { socket } = this;
    this.timer?.refresh();
    socket.bytesRead += bytes.length;
    if (this.divert) this.divert(bytes);
    else if (!socket.push(bytes)) this.endpoint?.setReading(false);
  }

  onEnd() {
    this.peerEnded = true;
    this.socket.push(null);
    this.socket.read(0);
  }

  onError(error) {
    this.socket.destroy(error);
  }

  dial(address, port) {
    const { socket } = this;
    if (!socket.connecting) return;
    socket.emit('connectionAttempt', address, port, addresses.isIP(address));
    require('internal/net/loopback').connect(this.endpoint, address, port, (error) =>
      this.onDialled(error),
    );
  }

  onDialled(error) {
    const { socket } = this;
    socket.connecting = false;
    if (error) {
      socket.emit(
        'connectionAttemptFailed',
        error.address,
        error.port,
        addresses.isIP(error.address),
        error,
      );
      socket.destroy(error);
      return;
    }
    this.timer?.refresh();
    socket.emit('connect');
    socket.emit('ready');
    if (!socket.isPaused()) socket.read(0);
  }
}

function Socket(options) {
  if (!(this instanceof Socket)) return new Socket(options);
  addresses.refuseOptions(options ?? {}, 'net.Socket', 'blockList fd onread');
  const { allowHalfOpen = false, highWaterMark, signal } = options ?? {};
  hide(this, LINK, new Link(this));
  Object.assign(this, { connecting: false, bytesRead: 0, bytesWritten: 0, server: null });
  Duplex.call(this, { allowHalfOpen, highWaterMark, signal, emitClose: false });
}

function transmit(socket, chunks, callback) {
  const link = socket[LINK];
  if (socket.connecting) {
    const onClose = () => callback(coded(Error, 'ERR_SOCKET_CLOSED_BEFORE_CONNECTION',
      'Socket closed before the connection was established'));
    socket.once('close', onClose).once('connect', () => {
      socket.off('close', onClose);
      transmit(socket, chunks, callback);
    });
  } else if (link.endpoint) {
    link.timer?.refresh();
    link.endpoint.send(Buffer.concat(chunks), callback);
  } else {
    callback(coded(Error, 'ERR_SOCKET_CLOSED', 'Socket is closed'));
  }
}

const localOf = (socket) => socket[LINK].endpoint?.local;
const remoteOf = (socket) =>
  socket.connecting ? undefined : (socket[LINK].remote ??= socket[LINK].endpoint?.remote);

function setReferenced(socket, referenced) {
  socket[LINK].referenced = referenced;
  socket[LINK].endpoint?.setReferenced(referenced);
  return socket;
}

extend(Socket, Duplex, {
  get localAddress() { return localOf(this)?.address; },
  get localFamily() { return localOf(this)?.family; },
  get localPort() { return localOf(this)?.port; },
  get remoteAddress() { return remoteOf(this)?.address; },
  get remoteFamily() { return remoteOf(this)?.family; },
  get remotePort() { return remoteOf(this)?.port; },
  get bufferSize() { return this.writableLength; },
  get pending() { return !this[LINK].endpoint || this.connecting; },
  get readyState() {
    if (this.connecting) return 'opening';
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  },

  connect(...args) {
    const [options, callback] = addresses.placeAndCallback(args);
    addresses.refuseOptions(options, 'socket.connect', 'localAddress localPort lookup');
    if (options.port === undefined) {
      throw coded(
        TypeError,
        'ERR_MISSING_ARGS',
        'The "options" or "port" or "path" argument must be specified',
      );
    }
    const port = addresses.requirePort(options.port, 'Port');
    const host = options.host || 'localhost';
    const link = this[LINK];
    if (!addresses.isOwnHost(host)) native.unsupported(`a connection to another host (${host})`);
    if (link.endpoint || this.destroyed)
      native.unsupported('connecting a socket for a second time');
    if (callback) this.once('connect', callback);
    this.connecting = true;
    link.attach(new Endpoint());
    addresses.resolve(host, options.family, `address of ${host}`, ({ address, family }) => {
      if (address !== host && this.connecting) this.emit('lookup', null, address, family, host);
      link.dial(address, port);
    });
    return this;
  },

  write(chunk, encoding, callback) {
    if (this.readableEnded && this.writableEnded && !this.allowHalfOpen) {
      const error = Object.assign(new Error('This socket has been ended by the other party'), {
        code: 'EPIPE',
      });
      const done = callback ?? encoding;
      if (typeof done === 'function') nextTick(done, error);
      this.destroy(error);
      return false;
    }
    return Duplex.prototype.write.call(this, chunk, encoding, callback);
  },

  _read() {
    const link = this[LINK];
    if (this.connecting || !link.endpoint) this.once('connect', () => this._read());
    else if (!link.peerEnded) link.endpoint.setReading(true);
  },

  _writev(entries, callback) {
    for (const { chunk } of entries) this.bytesWritten += chunk.length;
    transmit(this, entries.map((entry) => entry.chunk), callback);
  },

  _final(callback) {
    const { endpoint } = this[LINK];
    if (this.connecting) this.once('connect', () => this._final(callback));
    else if (endpoint) endpoint.shutDown(callback);
    else callback();
  },

  _destroy(error, callback) {
    const link = this[LINK];
    const { endpoint } = link;
    this.connecting = false;
    native.clearTimeout(link.timer);
    link.timer = null;
    link.endpoint = null;
    endpoint?.close(link.resets, () => this.emit('close', Boolean(error)));
    callback(error);
    if (!endpoint) nextTick(() => this.emit('close'));
    link.onReleased?.();
  },

  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', () => this.destroy());
  },

  resetAndDestroy() {
    if (this.connecting) return this.once('connect', () => this.resetAndDestroy());
    this[LINK].resets = true;
    return this.destroy();
  },

  setTimeout(millis, callback) {
    if (this.destroyed) return this;
    const link = this[LINK];
    const socketTimeout = () => this.emit('timeout');
    this.timeout = require('internal/errors').requireType(millis, 'msecs', 'number');
    native.clearTimeout(link.timer);
    link.timer = millis > 0 ? native.setTimeout(socketTimeout, millis).unref() : null;
    if (callback) this[millis > 0 ? 'once' : 'off']('timeout', callback);
    return this;
  },

  address() { return { ...localOf(this) }; },
  ref() { return setReferenced(this, true); },
  unref() { return setReferenced(this, false); },
  // Loopback delivers at once and loses nothing, so neither option changes what a program sees.
  setKeepAlive() { return this; },
  setNoDelay() { return this; },
});

function connect(...args) {
  const [options] = addresses.placeAndCallback(args);
  const socket = new Socket(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(...args);
}

module.exports = { LINK, Socket, connect, listenerOf };
