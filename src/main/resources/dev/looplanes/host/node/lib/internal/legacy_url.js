'use strict';
// url.parse and url.format, for well-formed web addresses and the paths of requests.

const { requireType } = require('internal/checks');
const { percentEncode } = require('internal/percent');
const { URL } = require('internal/url_class');
const querystring = require('querystring');

const WEB_ADDRESS =
  /^(?:((?:https?|wss?|ftp):)\/\/(?:([\w:.%-]+)@)?([\w.-]+)(?::(\d+))?(?=[/?#]|$))?([^?#]*)(\?[^#]*)?(#.*)?$/i;

class Url {}
native.refuse(Url.prototype, 'node/url.Url.prototype');

const warn = require('util').deprecate(
  () => {},
  '`url.parse()` behavior is not standardized and prone to errors that have security ' +
    'implications. Use the WHATWG URL API instead. CVEs are not issued for `url.parse()` ' +
    'vulnerabilities.',
  'DEP0169',
);

function parse(input, parsesQuery, slashesDenoteHost) {
  warn();
  const text = requireType(input, 'url', 'string').trim();
  const isPlainPath = /^\/[^\s#@]*$/.test(text);
  const escaped = isPlainPath ? text : percentEncode(text, /[\t\n\r "'<>^`{|}]/gu);
  const [, scheme, auth, name, port = null, path, search = null, hash = null] =
    WEB_ADDRESS.exec(escaped);
  if (slashesDenoteHost || text.includes('\\') || (!scheme && /^[\w.+-]+:|^\/\/.*@/.test(path))) {
    native.unsupported('url.parse of anything but a plain web address or path');
  }
  const hostname = name?.toLowerCase() ?? null;
  const pathname = path || (scheme ? '/' : null);
  const query = search?.slice(1) ?? null;
  const url = Object.assign(new Url(), {
    protocol: scheme?.toLowerCase() ?? null,
    slashes: scheme ? true : null,
    auth: auth ? decodeURIComponent(auth) : null,
    host: port ? `${hostname}:${port}` : hostname,
    port,
    hostname,
    hash,
    search,
    query: parsesQuery ? querystring.parse(query) : query,
    pathname,
    path: (pathname ?? '') + (search ?? '') || null,
  });
  url.href = format(url);
  return url;
}

const startingWith = (mark, part) => (part && part[0] !== mark ? mark + part : part || '');

function format(url, options) {
  if (typeof url === 'string' || options !== undefined) {
    native.unsupported('url.format of a string or with options');
  }
  if (url instanceof URL) return url.href;
  const protocol = url.protocol ? url.protocol.replace(/:?$/, ':') : '';
  const name = url.hostname?.includes(':') ? `[${url.hostname}]` : url.hostname;
  const host = url.host || (name ? name + (url.port ? `:${url.port}` : '') : '');
  const auth = url.auth && host ? `${encodeURIComponent(url.auth).replaceAll('%3A', ':')}@` : '';
  const hasSlashes =
    url.slashes || protocol === 'file:' || (host && /^(?:https?|wss?|ftp|gopher):$/.test(protocol));
  const path = (url.pathname ?? '').replace(/[#?]/g, encodeURIComponent);
  const search = url.search || querystring.stringify(url.query);
  return [
    protocol,
    hasSlashes ? `//${auth}${host}${startingWith('/', path)}` : auth + host + path,
    startingWith('?', search.replaceAll('#', '%23')),
    startingWith('#', url.hash),
  ].join('');
}

module.exports = { format, parse };
