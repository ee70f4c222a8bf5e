'use strict';
// URL. A setter ignores a value that it cannot use.

const { missingArguments } = require('internal/checks');
const { URLSearchParams, follow } = require('internal/search_params');
const parser = require('internal/url_parser');

const SHOWN =
  'href origin protocol username password host hostname port pathname search searchParams hash';
const marked = (mark, part) => (part === null ? '' : mark + part);
const text = (value) => `${value}`.replace(/[\t\n\r]/g, '');

function parse(input, base) {
  const baseParts = base === undefined ? undefined : parser.parseUrl(`${base}`);
  return baseParts === null ? null : parser.parseUrl(`${input}`, baseParts);
}

function parseOrThrow(input, base) {
  const parts = parse(input, base);
  if (parts !== null) return parts;
  const error = Object.assign(new TypeError('Invalid URL'), { code: 'ERR_INVALID_URL' });
  error.input = `${input}`;
  if (base !== undefined) error.base = `${base}`;
  throw error;
}

class URL {
  #parts;
  #params;

  constructor(input, base = undefined) {
    if (arguments.length === 0) throw missingArguments('url');
    this.#parts = parseOrThrow(input, base);
  }

  static canParse(input, base) {
    return parse(input, base) !== null;
  }

  static parse(input, base) {
    return URL.canParse(input, base) ? new URL(input, base) : null;
  }

  get href() {
    const { username, password, host, path, query, fragment } = this.#parts;
    const user = username + marked(':', password || null);
    const guard = path.startsWith('//') ? '/.' : '';
    const authority = host === null ? guard : `//${user && `${user}@`}${this.host}`;
    return this.protocol + authority + path + marked('?', query) + marked('#', fragment);
  }

  set href(value) {
    this.#parts = parseOrThrow(value);
    this.#refreshParams();
  }

  get origin() {
    const { scheme, path } = this.#parts;
    if (scheme === 'blob' && /^https?:/.test(path)) return URL.parse(path)?.origin ?? 'null';
    return parser.PORTS[scheme] ? `${scheme}://${this.host}` : 'null';
  }

  get protocol() {
    return `${this.#parts.scheme}:`;
  }

  set protocol(value) {
    const parts = this.#parts;
    const scheme = /^[a-z][a-z\d+.-]*(?=:|$)/.exec(text(value).toLowerCase())?.[0];
    if (scheme === undefined || scheme in parser.PORTS !== parts.scheme in parser.PORTS) return;
    if (
      scheme === 'file'
        ? parts.username || parts.password || parts.port
        : parts.scheme === 'file' && !parts.host
    )
      return;
    parts.scheme = scheme;
    parts.port = parser.parsePort(parts.port, scheme);
  }

  get #hasServer() {
    return Boolean(this.#parts.host) && this.#parts.scheme !== 'file';
  }

  get username() {
    return this.#parts.username;
  }

  set username(value) {
    if (this.#hasServer) this.#parts.username = parser.escapeUser(`${value}`);
  }

  get password() {
    return this.#parts.password;
  }

  set password(value) {
    if (this.#hasServer) this.#parts.password = parser.escapeUser(`${value}`);
  }

  get host() {
    return this.hostname + marked(':', this.port || null);
  }

  set host(value) {
    const [, name, port] = /^(\[[^\]]*\]|[^:/?#]*)(?::(\d+))?/.exec(text(value));
    if (this.#setHostname(name) && port !== undefined) this.port = port;
  }

  get hostname() {
    return this.#parts.host ?? '';
  }

  set hostname(value) {
    this.#setHostname(text(value).split(/[/?#]/)[0]);
  }

  #setHostname(name) {
    const host = parser.isOpaque(this.#parts) ? null : parser.parseHost(name, this.#parts.scheme);
    if (host !== null) this.#parts.host = host;
    return host !== null;
  }

  get port() {
    return this.#parts.port;
  }

  set port(value) {
    const digits = /^\d+|^$/.exec(text(value))?.[0];
    if (digits === undefined || !this.#hasServer) return;
    this.#parts.port = parser.parsePort(digits, this.#parts.scheme) ?? this.port;
  }

  get pathname() {
    return this.#parts.path;
  }

  set pathname(value) {
    if (parser.isOpaque(this.#parts)) return;
    this.#parts.path = parser.parsePath(parser.withSlashes(text(value), this.#parts.scheme));
  }

  get search() {
    return marked('?', this.#parts.query || null);
  }

  set search(value) {
    const query = parser.escapeQuery(text(value).replace(/^\?/, ''), this.#parts.scheme);
    this.#parts.query = value === '' ? null : query;
    this.#refreshParams();
  }

  get searchParams() {
    if (this.#params === undefined) {
      this.#params = new URLSearchParams();
      this.#refreshParams();
    }
    return this.#params;
  }

  #refreshParams() {
    if (this.#params === undefined) return;
    follow(this.#params, this.search, (query) => (this.#parts.query = query || null));
  }

  get hash() {
    return marked('#', this.#parts.fragment || null);
  }

  set hash(value) {
    const fragment = parser.escapeFragment(text(value).replace(/^#/, ''));
    this.#parts.fragment = value === '' ? null : fragment;
  }

  toString() {
    return this.href;
  }

  toJSON() {
    return this.href;
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth, options, inspect) {
    if (depth < 0) return this;
    const shown = Object.fromEntries(SHOWN.split(' ').map((name) => [name, this[name]]));
    return `${this.constructor.name} ${inspect(shown, options)}`;
  }
}
Object.defineProperty(URL.prototype, Symbol.toStringTag, { value: 'URL', configurable: true });

module.exports = { URL };
