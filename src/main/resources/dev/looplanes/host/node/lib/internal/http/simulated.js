'use strict';
// Any host but this machine: whatever it is asked, it gives one reply after a delay.

const Endpoint = require('internal/net/endpoint');
const { LINK, Socket } = require('internal/net/socket');
const { Parser } = require('internal/http/parser');
const { STATUS_CODES, mayHaveBody } = require('internal/http/vocabulary');
const { replyTo } = require('internal/http/made_up_reply');
const { systemError } = require('internal/net/addresses');

function bytesOf({ status, headers, body }, method) {
  return Buffer.from([
    `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
    ...headers.map((header) => header.join(': ')),
    ...(mayHaveBody(status) ? [`Content-Length: ${Buffer.byteLength(body)}`] : []),
    'Connection: close',
    '',
    method === 'HEAD' || !mayHaveBody(status) ? '' : body,
  ].join('\r\n'));
}

function errorOf(code, hostname, { address, port }) {
  if (code === 'ECONNRESET') return systemError('read', code);
  if (code === 'ENOTFOUND') return systemError('getaddrinfo', code, ` ${hostname}`, { hostname });
  return systemError('connect', code, ` ${address}:${port}`, { address, port });
}

class SimulatedEndpoint extends Endpoint {
  #parser = new Parser();
  #head = null;
  #delay = 0;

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
    const delay = this.#delay;
    this.#delay = 0;
    this.readiness.signal(this.api, `simulated reply from ${this.host}`, action, delay);
  }

  send(bytes, callback) {
    this.#parser.feed(bytes);
    for (let part = this.#parser.next(); part !== null; part = this.#parser.next()) {
      if (part.head) this.#head = part.head;
      if (part.end) this.#answer(this.#head);
    }
    callback();
  }

  #answer({ method, url }) {
    const reply = replyTo(method, this.host, url);
    const fail = () => this.owner.onError(errorOf(reply.failure, this.host, this.remote));
    this.#delay = reply.delay;
    if (reply.failure) this.announce('error', fail);
    else this.receive(bytesOf(reply, method));
  }
}

module.exports = function connectToSimulatedHost(host, port, api) {
  if (!native.hasGivenReplies()) native.note('MADE_UP_REPLY');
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
