'use strict';
// What the callback and promise forms of dns.lookup share.

const { isIP, resolve } = require('internal/net/addresses');
const { coded, requireType } = require('internal/errors');

const FAMILIES = { __proto__: null, 0: 0, 4: 4, 6: 6, IPv4: 4, IPv6: 6 };

// Queries to a name server, which only a real network could answer.
function readQuery(name, given) {
  if (!name) native.unsupported('dns.lookup without a host name');
  requireType(name, 'hostname', 'string');
  const options = typeof given === 'number' ? { family: given } : given ?? {};
  const family = FAMILIES[options.family ?? 0];
  if (family === undefined) {
    const what = typeof given === 'number' ? "argument 'family'" : "property 'options.family'";
    const received = native.inspect(options.family);
    const message = `The ${what} must be one of: 0, 4, 6. Received ${received}`;
    throw coded(TypeError, 'ERR_INVALID_ARG_VALUE', message);
  }
  return { family, all: Boolean(options.all) };
}

function lookup(name, ...rest) {
  const callback = rest.at(-1);
  const { family, all } = readQuery(name, typeof rest[0] === 'function' ? undefined : rest[0]);
  requireType(callback, 'callback', 'function');
  resolve(name, family, callback, (found) => {
    if (all) callback(null, [found]);
    else callback(null, found.address, found.family);
  });
  return {};
}

function lookupPromise(name, options) {
  const { family, all } = readQuery(name, options);
  return new Promise((fulfil) => {
    const answer = (found) => fulfil(all ? [found] : found);
    if (isIP(name)) answer({ address: name, family: isIP(name) });
    else resolve(name, family, `address of ${name}`, answer);
  });
}

lookup[Symbol.for('nodejs.util.promisify.custom')] = lookupPromise;

// Every name has one address, so there is nothing to put in order.
const setDefaultResultOrder = () => {};

module.exports = { lookup, lookupPromise, setDefaultResultOrder };
