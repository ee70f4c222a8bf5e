'use strict';
// A server's headersTimeout and requestTimeout. They are checked only once in each
// connectionsCheckingInterval, so a slow request is cut off some time after its limit.

/**
 * @typedef {{ headersTimeout: number, requestTimeout: number, connectionsCheckingInterval: number }} Limits
 * @typedef {{ expire(): void, arrivesWhole: boolean }} Connection
 */

class Deadlines {
  /** @type {Map<Connection, { since: number, hasHead: boolean }>} Those whose request is not whole yet. */
  #arriving = new Map();
  /** @type {number | null} Null unless the server listens. */
  #listeningSince = null;
  /** @type {unknown} Set only while a request arrives, so that an idle server sleeps for good. */
  #timer = null;
  #limits;

  /** @param {Limits} limits Read at each check, since a program may change them. */
  constructor(limits) {
    this.#limits = limits;
  }

  start() {
    this.#listeningSince = native.loopAge();
    this.#schedule();
  }

  stop() {
    this.#listeningSince = null;
    this.#cancel();
  }

  /** @param {Connection} connection */
  begin(connection) {
    if (connection.arrivesWhole) return;
    this.#arriving.set(connection, { since: native.loopAge(), hasHead: false });
    this.#schedule();
  }

  /** @param {Connection} connection */
  onHead(connection) {
    const request = this.#arriving.get(connection);
    if (request) request.hasHead = true;
  }

  /** @param {Connection} connection */
  end(connection) {
    this.#arriving.delete(connection);
    if (this.#arriving.size === 0) this.#cancel();
  }

  #cancel() {
    native.clearTimeout(this.#timer);
    this.#timer = null;
  }

  #schedule() {
    if (this.#timer || this.#listeningSince === null || this.#arriving.size === 0) return;
    const interval = Math.max(this.#limits.connectionsCheckingInterval, 1);
    const delay = interval - ((native.loopAge() - this.#listeningSince) % interval);
    const checkConnections = () => this.#check();
    this.#timer = native.setTimeout(checkConnections, Math.ceil(delay)).unref();
  }

  #check() {
    const { headersTimeout, requestTimeout } = this.#limits;
    // Zero is no limit. If the limit on the head is the longer, Node swaps the two.
    const forHead = Math.min(headersTimeout || Infinity, requestTimeout || Infinity);
    const forWhole = requestTimeout ? Math.max(headersTimeout, requestTimeout) : Infinity;
    const now = native.loopAge();
    const late = [...this.#arriving]
      .filter(([, { since, hasHead }]) => now - since > (hasHead ? forWhole : forHead))
      .map(([connection]) => connection);
    for (const connection of late) this.#arriving.delete(connection);
    this.#timer = null;
    this.#schedule();
    for (const connection of late) connection.expire();
  }
}

module.exports = Deadlines;
