'use strict';
// Reads a URL into its parts, by the WHATWG standard. A part that is absent is null.

const { percentDecode, percentEncode } = require('internal/percent');

// The standard's special schemes.
const PORTS = {
  __proto__: null,
  ftp: '21',
  file: '',
  http: '80',
  https: '443',
  ws: '80',
  wss: '443',
};

const escapeOpaque = (text) => percentEncode(text, /[^ -~]/gu);
const escapeFragment = (text) => percentEncode(text, /[^!-~]|["<>`]/gu);
const escapeUser = (text) => percentEncode(text, /[^\w!$%&'()*+,.~-]/gu);
const escapeQuery = (text, scheme) =>
  percentEncode(text, scheme in PORTS ? /[^!-~]|["#<>']/gu : /[^!-~]|["#<>]/gu);
const withSlashes = (text, scheme) => (scheme in PORTS ? text.replaceAll('\\', '/') : text);

function parsePath(text) {
  const segments = percentEncode(text, /[^!-~]|["#<>?^`{}]/gu)
    .replace(/^\//, '')
    .split('/');
  const kept = [];
  segments.forEach((segment, index) => {
    const dots = segment.replace(/%2e/gi, '.');
    if (dots === '..') kept.pop();
    if (dots !== '.' && dots !== '..') kept.push(segment);
    else if (index === segments.length - 1) kept.push('');
  });
  return `/${kept.join('/')}`;
}

function parseIpv6(text) {
  if (/[^\da-f:.]/i.test(text)) return null;
  if (text.includes('.')) native.unsupported('a URL with an IPv4 address inside an IPv6 one');
  const halves = text.split('::').map((half) => (half === '' ? [] : half.split(':')));
  const missing = 8 - halves.flat().length;
  if (halves.length > 2 || (halves.length === 2 ? missing < 1 : missing !== 0)) return null;
  const groups = [...halves[0], ...Array(missing).fill('0'), ...(halves[1] ?? [])];
  if (groups.some((group) => group === '' || group.length > 4)) return null;
  const full = `:${groups.map((group) => parseInt(group, 16).toString(16)).join(':')}:`;
  const [zeros] = (full.match(/:(?:0:){2,}/g) ?? []).sort((a, b) => b.length - a.length);
  const short = zeros === undefined ? full : full.replace(zeros, '::');
  return `[${short.replace(/^:(?!:)|(?<!:):$/g, '')}]`;
}

function parseIpv4(labels) {
  const numbers = labels.map((label) => {
    if (/^0[0-7]*$/.test(label)) return parseInt(label, 8);
    if (/^0x[\da-f]*$/.test(label)) return parseInt(`0${label.slice(2)}`, 16);
    return /^[1-9]\d*$/.test(label) ? Number(label) : NaN;
  });
  const last = numbers.pop();
  const fits = numbers.every((number) => number < 256) && last < 256 ** (4 - numbers.length);
  if (numbers.length > 3 || !fits) return null;
  const address = numbers.reduce((sum, number, index) => sum + number * 256 ** (3 - index), last);
  return [24, 16, 8, 0].map((shift) => (address >>> shift) & 255).join('.');
}

// Null if it is not a host.
function parseHost(text, scheme) {
  if (text.startsWith('[')) return text.endsWith(']') ? parseIpv6(text.slice(1, -1)) : null;
  if (!(scheme in PORTS)) return /[\0 #/:<>?@[\\\]^|]/.test(text) ? null : escapeOpaque(text);
  const name = percentDecode(text).toLowerCase();
  if (scheme === 'file' && (name === '' || name === 'localhost')) return '';
  if (name === '' || /[\0- #%/:<>?@[\\\]^|\x7f]/.test(name)) return null;
  if (/[^ -~]/.test(name)) native.unsupported('a URL whose host name is not ASCII');
  const labels = name.replace(/\.$/, '').split('.');
  return /^(?:\d+|0x[\da-f]*)$/.test(labels.at(-1)) ? parseIpv4(labels) : name;
}

// Null if it is not a port, and empty if it is the scheme's own.
function parsePort(text, scheme) {
  if (/\D/.test(text) || text > 65535) return null;
  return text === '' || `${Number(text)}` === PORTS[scheme] ? '' : `${Number(text)}`;
}

function parseAuthority(text, scheme) {
  const at = text.lastIndexOf('@');
  const [username, ...password] = text.slice(0, Math.max(at, 0)).split(':');
  const [, name, digits] = /^(\[[^\]]*\]|[^:]*)(?::(.*))?$/s.exec(text.slice(at + 1));
  const host = parseHost(name, scheme);
  const port = parsePort(digits ?? '', scheme);
  const isBare = at < 0 && digits === undefined;
  if (host === null || port === null || (!isBare && (host === '' || scheme === 'file')))
    return null;
  return { username: escapeUser(username), password: escapeUser(password.join(':')), host, port };
}

const NO_AUTHORITY = { username: '', password: '', host: null, port: '' };
const isOpaque = (parts) => parts.host === null && !parts.path.startsWith('/');

// The authority and the path, from what lies between the scheme and the query.
function parseLocation(text, scheme, base) {
  const needsHost = scheme in PORTS && scheme !== 'file';
  if (text.startsWith('//') || (needsHost && base === undefined)) {
    const [, head, path] = /^([^/]*)(.*)$/s.exec(text.replace(needsHost ? /^\/*/ : '//', ''));
    const authority = parseAuthority(head, scheme);
    return authority && { ...authority, path: path || scheme in PORTS ? parsePath(path) : '' };
  }
  if (base !== undefined) {
    if (text === '') return base;
    const folder = text[0] === '/' ? '' : base.path.slice(0, base.path.lastIndexOf('/') + 1);
    return { ...base, path: parsePath(folder + text) };
  }
  if (scheme === 'file') return { ...NO_AUTHORITY, host: '', path: parsePath(text) };
  return { ...NO_AUTHORITY, path: text[0] === '/' ? parsePath(text) : escapeOpaque(text) };
}

// Null if it is not a URL.
function parseUrl(input, base) {
  const text = input.replace(/^[\0- ]+|[\0- ]+$|[\t\n\r]/g, '');
  const [, named, middle, query, fragment] =
    /^(?:([a-z][a-z\d+.-]*):)?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is.exec(text);
  if (named === undefined && (base === undefined || (isOpaque(base) && text[0] !== '#')))
    return null;
  const scheme = named?.toLowerCase() ?? base.scheme;
  const isRelative = named === undefined || (scheme in PORTS && scheme === base?.scheme);
  const location = parseLocation(
    withSlashes(middle, scheme),
    scheme,
    isRelative ? base : undefined,
  );
  if (location === null) return null;
  const inherited = location === base ? base.query : null;
  return {
    ...location,
    scheme,
    query: query === undefined ? inherited : escapeQuery(query, scheme),
    fragment: fragment === undefined ? null : escapeFragment(fragment),
  };
}

module.exports = {
  PORTS,
  escapeFragment,
  escapeQuery,
  escapeUser,
  isOpaque,
  parseHost,
  parsePath,
  parsePort,
  parseUrl,
  withSlashes,
};
