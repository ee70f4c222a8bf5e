'use strict';
// http.Agent: hands sockets to requests, and keeps them for the next request to the same place.

const EventEmitter = require('events');
const { hide } = require('internal/streams/lifecycle');
const { isOwnHost, refuseOptions } = require('internal/net/addresses');
const { connect } = require('internal/net/socket');

const POOL = Symbol('pool');

function drop(lists, name, item) {
  const rest = lists[name]?.filter((each) => each !== item) ?? [];
  if (rest.length > 0) lists[name] = rest;
  else delete lists[name];
}

// A borrower is { request, take(socket, isReused), place: { host, port, family, api } }.
class Pool {
  // fetch uses a socket again only after the check phase.
  restsSockets = false;
  #borrowers = new Map();

  constructor(agent) {
    this.agent = agent;
  }

  // Gives the socket, unless the borrower has to queue for one.
  lend(borrower) {
    const { agent } = this;
    const name = agent.getName(borrower.place);
    const free = agent.freeSockets[name]?.filter((socket) => !socket.destroyed) ?? [];
    const reused = agent.scheduling === 'fifo' ? free[0] : free.at(-1);
    if (!reused && (agent.sockets[name]?.length ?? 0) >= agent.maxSockets) {
      (agent.requests[name] ??= []).push(borrower.request);
      this.#borrowers.set(borrower.request, borrower);
      return null;
    }
    if (reused) drop(agent.freeSockets, name, reused);
    const socket = reused?.ref() ?? this.#open(name, borrower.place);
    (agent.sockets[name] ??= []).push(socket);
    borrower.take(socket, Boolean(reused));
    return socket;
  }

  #open(name, { host, port, family, api }) {
    const { agent } = this;
    const socket = isOwnHost(host)
      ? connect({ host, port, family })
      : require('internal/http/simulated')(host, port, api);
    // fetch's timeout is for idle sockets alone.
    if (agent.options.timeout && !this.restsSockets) socket.setTimeout(agent.options.timeout);
    socket.on('timeout', () => agent.freeSockets[name]?.includes(socket) && socket.destroy());
    socket.on('error', () => drop(agent.freeSockets, name, socket));
    return socket.on('close', () => {
      drop(agent.sockets, name, socket);
      drop(agent.freeSockets, name, socket);
      const next = this.#nextBorrower(name);
      if (next) agent.emit('free', this.lend(next), next.place);
    });
  }

  #nextBorrower(name) {
    const request = this.agent.requests[name]?.[0];
    const borrower = this.#borrowers.get(request);
    drop(this.agent.requests, name, request);
    this.#borrowers.delete(request);
    return borrower;
  }

  takeBack(socket, place, hint) {
    const freeSocket = () => {
      this.#free(socket, place, hint);
      this.agent.emit('free', socket, place);
      socket.emit('free');
    };
    if (this.restsSockets) native.setImmediate(freeSocket);
    else freeSocket();
  }

  // `hint` is the server's Keep-Alive header. We let go a second before the server would.
  #free(socket, place, hint) {
    const { agent } = this;
    const name = agent.getName(place);
    if (!socket.writable) return socket.destroy();
    const next = this.#nextBorrower(name);
    if (next) return next.take(socket, false);
    const serverMillis = (/^timeout=(\d+)/.exec(hint ?? '')?.[1] ?? Infinity) * 1000 - 1000;
    const isFull = (agent.freeSockets[name]?.length ?? 0) >= agent.maxFreeSockets;
    if (!agent.keepAlive || isFull || serverMillis <= 0) return socket.destroy();
    drop(agent.sockets, name, socket);
    (agent.freeSockets[name] ??= []).push(socket);
    return socket.unref().setTimeout(Math.min(agent.options.timeout ?? 0, serverMillis));
  }
}

class Agent extends EventEmitter {
  requests = { __proto__: null };
  sockets = { __proto__: null };
  freeSockets = { __proto__: null };

  constructor(options = {}) {
    super();
    refuseOptions(options, 'http.Agent', 'lookup maxTotalSockets proxyEnv');
    this.options = { ...options };
    this.keepAlive = options.keepAlive ?? false;
    this.keepAliveMsecs = options.keepAliveMsecs ?? 1000;
    this.maxSockets = options.maxSockets || Infinity;
    this.maxFreeSockets = options.maxFreeSockets || 256;
    this.scheduling = options.scheduling ?? 'lifo';
    hide(this, POOL, new Pool(this));
  }

  getName({ host = 'localhost', port = '' } = {}) {
    return `${host}:${port}:`;
  }

  destroy() {
    for (const socket of [this.freeSockets, this.sockets].flatMap(Object.values).flat())
      socket.destroy();
  }
}

const newGlobalAgent = () => new Agent(native.quirks.NO_DEFAULT_KEEP_ALIVE ? {} : { keepAlive: true, timeout: 5000 });

module.exports = { Agent, POOL, newGlobalAgent };
