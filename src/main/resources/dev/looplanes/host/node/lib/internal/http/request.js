'use strict';
// http.ClientRequest.

const Exchange = require('internal/http/exchange');
const { Agent, POOL } = require('internal/http/agent');
const { OutgoingMessage, WIRE, pairsOf, requireToken } = require('internal/http/outgoing');
const { addAbortSignal } = require('internal/streams/lifecycle');
const { discardBody } = require('internal/http/incoming');
const { isOwnHost, refuseOptions } = require('internal/net/addresses');

const SELDOM_WITH_BODY = ['GET', 'HEAD', 'DELETE', 'OPTIONS', 'TRACE'];
const typeError = (...args) => require('internal/errors').coded(TypeError, ...args);

function optionsOfUrl({ protocol, hostname, port, pathname, search, username, password }) {
  const auth = username || password ? decodeURIComponent(`${username}:${password}`) : undefined;
  return {
    protocol,
    hostname: hostname.replace(/^\[|\]$/g, ''),
    port,
    path: pathname + search,
    auth,
  };
}

// Reads ([url][, options][, callback]).
function optionsOf([first, second]) {
  const isUrl = typeof first === 'string' || Boolean(first?.href && first.searchParams);
  return isUrl ? { ...optionsOfUrl(new URL(first)), ...second } : { ...first };
}

class ClientRequest extends OutgoingMessage {
  aborted = false;
  res = null;
  reusedSocket = false;

  // `scheme` is { protocol, port, agent, api }: the defaults of the module that was called.
  constructor(args, scheme) {
    super();
    if (!scheme?.api) native.unsupported('new http.ClientRequest');
    native.pay('FIRST_REQUEST');
    const options = optionsOf(args);
    refuseOptions(
      options,
      scheme.api,
      'createConnection localAddress localPort lookup socketPath uniqueHeaders',
    );
    this.protocol = options.protocol ?? scheme.protocol;
    this.host = options.hostname || options.host || 'localhost';
    this.path = options.path || '/';
    requireToken(options.method || 'GET', 'Method');
    this.method = (options.method || 'GET').toUpperCase();
    this.timeout = options.timeout;
    this.agent = options.agent === false ? new Agent() : options.agent ?? scheme.agent;
    this.#check(scheme);
    const port = options.port || scheme.port;
    this.#setHeaders(options, Number(port) === scheme.port ? '' : `:${port}`);
    this[WIRE].keepAlive = this.agent.keepAlive || Number.isFinite(this.agent.maxSockets);
    this[WIRE].mayChunk = !SELDOM_WITH_BODY.includes(this.method);
    if (options.signal) addAbortSignal(options.signal, this);
    if (typeof args.at(-1) === 'function') this.once('response', args.at(-1));
    this.agent[POOL].lend(
      new Exchange(this, { host: this.host, port, family: options.family, api: scheme.api }),
    );
  }

  #check({ protocol }) {
    if (this.protocol !== protocol) {
      throw typeError(
        'ERR_INVALID_PROTOCOL',
        `Protocol "${this.protocol}" not supported. Expected "${protocol}"`,
      );
    }
    if (/[^\x21-\xff]/.test(this.path)) {
      throw typeError('ERR_UNESCAPED_CHARACTERS', 'Request path contains unescaped characters');
    }
    if (protocol === 'https:' && isOwnHost(this.host))
      native.unsupported("HTTPS to the program's own server");
    if (!this.agent[POOL]) native.unsupported('an agent that is not an http.Agent');
  }

  #setHeaders({ headers, auth, setHost = true }, portSuffix) {
    for (const [name, value] of pairsOf(headers)) this.setHeader(name, value);
    if (setHost && !this.hasHeader('host')) {
      this.setHeader('Host', (this.host.includes(':') ? `[${this.host}]` : this.host) + portSuffix);
    }
    if (auth && !this.hasHeader('authorization')) {
      this.setHeader('Authorization', `Basic ${Buffer.from(auth).toString('base64')}`);
    }
  }

  _implicitHeader() {
    this[WIRE].composeHead(`${this.method} ${this.path} HTTP/1.1`, true);
  }

  abort() {
    const emitAbort = () => this.emit('abort');
    if (!this.aborted) native.process.nextTick(emitAbort);
    this.aborted = true;
    this.destroy();
  }

  destroy(error) {
    if (this.res && !this.destroyed) discardBody(this.res);
    return super.destroy(error);
  }

  setTimeout(millis, callback) {
    if (this.res?.readableEnded) return this;
    if (callback) this.once('timeout', callback);
    const arm = (socket) =>
      socket.connecting ? socket.once('connect', () => arm(socket)) : socket.setTimeout(millis);
    if (this.socket) arm(this.socket);
    else this.once('socket', arm);
    return this;
  }

  // As on the socket itself, neither changes what a program sees.
  setNoDelay() {}
  setSocketKeepAlive() {}
}

module.exports = ClientRequest;
