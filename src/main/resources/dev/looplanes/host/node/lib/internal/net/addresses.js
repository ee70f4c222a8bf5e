'use strict';
// IP addresses, the made-up answers to name lookups, and the errors of network calls.

const OCTET = /^(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/;
const GROUP = /^[\da-f]{1,4}$/i;
const ERRNO = {
  EADDRINUSE: -98,
  EADDRNOTAVAIL: -99,
  ECANCELED: -125,
  ECONNREFUSED: -111,
  ECONNRESET: -104,
  ENOTFOUND: -3008,
  EPIPE: -32,
  ETIMEDOUT: -110,
};
const LOOKUP_MILLIS = 0.05;
const REMOTE_LOOKUP_MILLIS = 20;

function isIPv4(text) {
  const octets = String(text).split('.');
  return octets.length === 4 && octets.every((octet) => OCTET.test(octet));
}

function isIPv6(text) {
  const address = String(text).replace(/%[\w.:-]+$/, '');
  const tail = address.slice(address.lastIndexOf(':') + 1);
  const halves = (isIPv4(tail) ? `${address.slice(0, -tail.length)}0:0` : address).split('::');
  const groups = halves.flatMap((half) => (half === '' ? [] : half.split(':')));
  const complete =
    halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return complete && groups.every((group) => GROUP.test(group));
}

function isIP(text) {
  if (isIPv4(text)) return 4;
  return String(text).includes(':') && isIPv6(text) ? 6 : 0;
}

const isWildcard = (address) => address === '::' || address === '0.0.0.0';

function isOwnHost(host) {
  if (host.toLowerCase() === 'localhost' || host === '::1' || isWildcard(host)) return true;
  return host.startsWith('127.') && isIPv4(host);
}

function addressOf(name, family) {
  if (isOwnHost(name)) return family === 6 ? '::1' : '127.0.0.1';
  return family === 6 ? '2001:db8::1' : '192.0.2.1';
}

// Calls back with { address, family }: in a tick for an address, from the pool for a name.
function resolve(name, family, label, callback) {
  const known = isIP(name);
  if (known) return native.process.nextTick(callback, { address: name, family: known });
  native.pay('FIRST_NETWORK_USE');
  const answer = () => callback({ address: addressOf(name, family), family: family === 6 ? 6 : 4 });
  if (isOwnHost(name))
    return native.lookUp('dns.lookup', label, answer, 'getaddrinfo', LOOKUP_MILLIS);
  return native.query('dns.lookup', label, answer, 'getaddrinfo (simulated)', REMOTE_LOOKUP_MILLIS);
}

function systemError(syscall, code, details = '', place = {}) {
  return Object.assign(
    new Error(`${syscall} ${code}${details}`),
    { errno: ERRNO[code], code, syscall },
    place,
  );
}

function requirePort(port, name) {
  const isNumeric = typeof port === 'number' || (typeof port === 'string' && port.trim() !== '');
  if (isNumeric && Number.isInteger(Number(port)) && port >= 0 && port <= 65535)
    return Number(port);
  const received = `Received type ${typeof port} (${native.inspect(port)}).`;
  const message = `${name} should be >= 0 and < 65536. ${received}`;
  throw require('internal/errors').coded(RangeError, 'ERR_SOCKET_BAD_PORT', message);
}

// Reads ([port[, host]][, callback]) and (options[, callback]).
function placeAndCallback(args) {
  const [first, host] = args;
  const callback = typeof args.at(-1) === 'function' ? args.at(-1) : undefined;
  const isPath = typeof first === 'string' && Number.isNaN(Number(first));
  if (isPath || first?.path) native.unsupported('a Unix domain socket');
  if (typeof first === 'object' && first !== null) return [first, callback];
  const port = typeof first === 'function' ? undefined : first;
  return [{ port, host: typeof host === 'string' ? host : undefined }, callback];
}

function refuseOptions(options, api, names) {
  for (const name of names.split(/\s+/)) {
    if (options[name]) native.unsupported(`the ${name} option of ${api}`);
  }
}

module.exports = {
  isIP,
  isIPv4,
  isIPv6,
  isOwnHost,
  isWildcard,
  placeAndCallback,
  refuseOptions,
  requirePort,
  resolve,
  systemError,
};
