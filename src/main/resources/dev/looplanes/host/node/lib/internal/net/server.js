'use strict';
// net.Server: listening, accepting, and closing once the last connection has gone.

const { onAsyncDispose } = require('internal/disposal');
const EventEmitter = require('events');
const addresses = require('internal/net/addresses');
const { extend, hide } = require('internal/streams/lifecycle');
const { LINK, Socket, listenerOf } = require('internal/net/socket');

const { nextTick } = native.process;
const DOOR = Symbol('door');
const coded = (...args) => require('internal/errors').coded(Error, ...args);

// What a server knows of its port and its connections.
class Door {
  listener = null;
  referenced = true;
  connections = 0;
  // Tells a listen() that waited for an address whether close() came in between.
  attempt = 0;

  constructor(server, options) {
    this.server = server;
    this.options = options;
  }

  labelOf(event) {
    return listenerOf(this.server, event) ?? `${this.listener.label} '${event}'`;
  }

  open(address, port) {
    const { server } = this;
    const outcome = require('internal/net/loopback').listen(address, port, this);
    if (outcome instanceof Error)
      return nextTick(function emitError() {
        server.emit('error', outcome);
      });
    this.listener = outcome;
    outcome.setReferenced(this.referenced);
    return nextTick(function emitListening() {
      if (server.listening) server.emit('listening');
    });
  }

  onConnection(endpoint) {
    const { server, options } = this;
    if (this.connections >= (server.maxConnections ?? Infinity)) return this.#drop(endpoint);
    const socket = new Socket({
      allowHalfOpen: options.allowHalfOpen,
      highWaterMark: options.highWaterMark,
    });
    socket.server = server;
    socket[LINK].attach(endpoint);
    socket[LINK].onReleased = () => {
      this.connections--;
      this.closeIfEmpty();
    };
    if (options.pauseOnConnect) socket.readableFlowing = false;
    else socket.read(0);
    this.connections++;
    return server.emit('connection', socket);
  }

  #drop(endpoint) {
    const { local, remote } = endpoint;
    this.server.emit('drop', {
      __proto__: null,
      localAddress: local.address, localPort: local.port, localFamily: local.family,
      remoteAddress: remote.address, remotePort: remote.port, remoteFamily: remote.family,
    });
    endpoint.close(false);
  }

  closeIfEmpty() {
    const emitClose = () => this.server.emit('close');
    if (!this.listener && this.connections === 0) nextTick(emitClose);
  }
}

function Server(...args) {
  if (!(this instanceof Server)) return new Server(...args);
  EventEmitter.call(this);
  const options = (typeof args[0] === 'object' && args[0]) || {};
  addresses.refuseOptions(options, 'net.createServer', 'blockList');
  hide(this, DOOR, new Door(this, options));
  if (typeof args.at(-1) === 'function') this.on('connection', args.at(-1));
}

function setReferenced(server, referenced) {
  server[DOOR].referenced = referenced;
  server[DOOR].listener?.setReferenced(referenced);
  return server;
}

extend(Server, EventEmitter, {
  get listening() { return this[DOOR].listener !== null; },

  listen(...args) {
    const door = this[DOOR];
    const [options, callback] = addresses.placeAndCallback(args);
    addresses.refuseOptions(options, 'server.listen', 'fd handle ipv6Only reusePort');
    if (door.listener) {
      throw coded(
        'ERR_SERVER_ALREADY_LISTEN',
        'Listen method has been called more than once without closing.',
      );
    }
    const port = addresses.requirePort(options.port ?? 0, 'options.port');
    const { host, signal } = options;
    const attempt = ++door.attempt;
    if (callback) this.once('listening', callback);
    if (signal?.aborted) nextTick(() => this.close());
    else signal?.addEventListener('abort', () => this.close(), { once: true });
    const bind = ({ address }) => attempt === door.attempt && door.open(address, port);
    if (host) addresses.resolve(host, 0, `address of ${host}`, bind);
    else door.open('::', port);
    return this;
  },

  close(callback) {
    const door = this[DOOR];
    const notRunning = () => callback(coded('ERR_SERVER_NOT_RUNNING', 'Server is not running.'));
    if (typeof callback === 'function') this.once('close', door.listener ? callback : notRunning);
    door.attempt++;
    door.listener?.close();
    door.listener = null;
    door.closeIfEmpty();
    return this;
  },

  address() { return this.listening ? { ...this[DOOR].listener.place } : null; },
  ref() { return setReferenced(this, true); },
  unref() { return setReferenced(this, false); },

  getConnections(callback) {
    nextTick(callback, null, this[DOOR].connections);
    return this;
  },
});

onAsyncDispose(Server, async function dispose() {
  if (this.listening) await new Promise((resolve) => this.close(resolve));
});

module.exports = Server;
