'use strict';
// The ports of the simulated machine: who listens where, and how a connection reaches them.

const Endpoint = require('internal/net/endpoint');
const Readiness = require('internal/net/readiness');
const { isIP, isOwnHost, isWildcard, systemError } = require('internal/net/addresses');

const listeners = new Set();
let lastServerPort = 40000;
const CLIENT_PORTS = 50000;
let lastClientPort = CLIENT_PORTS;

const placeOf = (address, port) => ({ address, family: `IPv${isIP(address)}`, port });
const covers = (bound, address) =>
  bound === address || bound === '::' || (bound === '0.0.0.0' && isIP(address) === 4);

// Each thread has its own copy of this module, so ports could not be shared between them.
function startUsing() {
  if (native.workerFacts()) native.unsupported('a socket in a worker thread');
  native.pay('FIRST_NETWORK_USE');
}

class Listener {
  #backlog = [];
  #readiness = new Readiness();
  // The clients outside the process, if the run has any.
  #outside;

  // `owner` is { onConnection(endpoint), labelOf(event) }.
  constructor(place, owner) {
    this.place = place;
    this.owner = owner;
    this.label = `server :${place.port}`;
    this.handle = native.openHandle('SERVER', this.label);
    this.#readiness.watchAnew();
    this.#outside = native.admitClients(place.port);
    this.#signal();
  }

  setReferenced(referenced) {
    this.handle.update(this.label, referenced);
  }

  enqueue(endpoint) {
    this.#gather();
    // This one comes before the client that poll is waiting for.
    if (this.#backlog.length === 0) this.#readiness.cancel();
    this.#backlog.push(endpoint);
    this.#signal();
  }

  // The kernel has taken these connections, whatever the thread was doing.
  #gather() {
    for (let client; (client = this.#outside?.takeArrived()); ) {
      const OutsideEndpoint = require('internal/net/outside_endpoint');
      this.#backlog.push(new OutsideEndpoint(client, this.place, ++lastClientPort));
    }
  }

  get #nextClient() {
    return this.#backlog.length > 0 ? this.#backlog[0].client : this.#outside?.next();
  }

  get #nextLabel() {
    const client = this.#nextClient;
    return client ? `connection: ${client.name}` : this.owner.labelOf('connection');
  }

  // Since 1.45, libuv accepts one connection in an iteration.
  #signal() {
    const client = this.#nextClient;
    const accept = () => this.#accept();
    const api = "server 'connection'";
    if (client) this.#readiness.signalAt(api, this.#nextLabel, accept, client.sentAt, client.name);
    else if (this.#backlog.length > 0) this.#readiness.signal(api, this.#nextLabel, accept);
  }

  #accept() {
    this.#gather();
    const endpoint = this.#backlog.shift();
    if (this.#backlog.length > 0 && native.quirks.ACCEPTS_ALL_CONNECTIONS_AT_ONCE) {
      native.pollNext("server 'connection'", this.#nextLabel, () => listeners.has(this) && this.#accept());
    } else {
      this.#signal();
    }
    endpoint.enterContext?.();
    this.owner.onConnection(endpoint);
    endpoint.relabel();
  }

  close() {
    listeners.delete(this);
    this.#gather();
    this.#outside?.close();
    this.#readiness.cancel();
    this.handle.close();
    for (const endpoint of this.#backlog) endpoint.close(true);
    native.closing('server.close', `release port ${this.place.port}`, () => {});
  }
}

// Gives a Listener, or the error that says why not.
function listen(address, port, owner) {
  startUsing();
  const failure = (code, text) =>
    systemError('listen', code, `: ${text} ${address}:${port}`, { address, port });
  if (!isOwnHost(address)) return failure('EADDRNOTAVAIL', 'address not available');
  const clashes = ({ place }) =>
    place.port === port && (covers(place.address, address) || covers(address, place.address));
  if ([...listeners].some(clashes)) return failure('EADDRINUSE', 'address already in use');
  const listener = new Listener(placeOf(address, port || ++lastServerPort), owner);
  listeners.add(listener);
  return listener;
}

// The next poll calls back, with an error if nobody listens.
function connect(client, target, port, callback) {
  startUsing();
  native.pay('FIRST_CONNECTION');
  const own = isIP(target) === 4 ? '127.0.0.1' : '::1';
  const address = isWildcard(target) ? own : target;
  client.local = placeOf(own, ++lastClientPort);
  client.remote = placeOf(address, port);
  client.side = `client ${client.local.port - CLIENT_PORTS}`;
  const listener = [...listeners].find(
    ({ place }) => place.port === port && covers(place.address, address),
  );
  if (!listener) {
    const error = systemError('connect', 'ECONNREFUSED', ` ${target}:${port}`, {
      address: target,
      port,
    });
    client.awaitConnection('error', () => callback(error));
    return;
  }
  const prefix = listener.place.family === client.local.family ? '' : '::ffff:';
  client.peer = Object.assign(new Endpoint(), {
    local: placeOf(prefix + address, port),
    remote: placeOf(prefix + own, client.local.port),
    side: `server side ${client.local.port - CLIENT_PORTS}`,
    peer: client,
  });
  listener.enqueue(client.peer);
  client.awaitConnection('connect', callback);
}

module.exports = { connect, listen };
