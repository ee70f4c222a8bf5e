'use strict';
// Any host but this machine: whatever it is asked, it gives one made-up reply after a fixed delay.

const Endpoint = require('internal/net/endpoint');
const { LINK, Socket } = require('internal/net/socket');
const { Parser } = require('internal/http/parser');
const { DELAY_MILLIS, HEADERS, bodyFor } = require('internal/http/made_up_reply');

function replyTo({ method, url }, host) {
  const body = bodyFor(method, host, url);
  return Buffer.from([
    'HTTP/1.1 200 OK',
    ...HEADERS.map((header) => header.join(': ')),
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
    '',
    method === 'HEAD' ? '' : body,
  ].join('\r\n'));
}

class SimulatedEndpoint extends Endpoint {
  #parser = new Parser();
  #head = null;

  constructor(host, port, api) {
    super();
    this.host = host;
    this.api = api;
    this.local = { address: '192.0.2.2', family: 'IPv4', port: 50000 };
    this.remote = { address: '192.0.2.1', family: 'IPv4', port };
  }

  get label() {
    return `simulated ${this.host}`;
  }

  announce(event, action) {
    const delay = this.#head ? DELAY_MILLIS : 0;
    this.#head = null;
    this.readiness.signal(this.api, `simulated reply from ${this.host}`, action, delay);
  }

  send(bytes, callback) {
    this.#parser.feed(bytes);
    for (let part = this.#parser.next(); part !== null; part = this.#parser.next()) {
      if (part.head) this.#head = part.head;
      if (part.end) this.receive(replyTo(this.#head, this.host));
    }
    callback();
  }
}

module.exports = function connectToSimulatedHost(host, port, api) {
  native.note('MADE_UP_REPLY');
  const socket = new Socket();
  const link = socket[LINK];
  link.attach(new SimulatedEndpoint(host, port, api));
  link.endpoint.setReading(true);
  socket.connecting = true;
  link.endpoint.awaitConnection(
    'connect',
    () => link.onDialled(),
    `simulated connection to ${host}`,
  );
  return socket;
};
