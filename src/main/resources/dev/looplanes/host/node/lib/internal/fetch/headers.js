'use strict';
// The Headers of fetch.

const { TOKEN } = require('internal/http/vocabulary');

const FIELDS = Symbol('fields');
const FROZEN = Symbol('frozen');

function keyOf(name, method) {
  if (!TOKEN.test(name))
    throw new TypeError(`Headers.${method}: "${name}" is an invalid header name.`);
  return String(name).toLowerCase();
}

function change(headers, method, name, given) {
  const key = keyOf(name, method);
  const value = String(given).trim();
  const wide = value.search(/[^\0-\xff]/);
  if (wide >= 0) {
    throw new TypeError(
      `Cannot convert argument to a ByteString because the character at index ${wide} ` +
        `has a value of ${value.charCodeAt(wide)} which is greater than 255.`,
    );
  }
  if (/[\0\r\n]/.test(value))
    throw new TypeError(`Headers.${method}: "${value}" is an invalid header value.`);
  if (headers[FROZEN]) throw new TypeError('immutable');
  const earlier = method === 'append' ? headers[FIELDS].get(key)?.values ?? [] : [];
  if (method === 'delete') headers[FIELDS].delete(key);
  else headers[FIELDS].set(key, { name: String(name), values: [...earlier, value] });
}

// In the order and the spelling in which they were given.
const asGiven = (headers) =>
  [...headers[FIELDS]].map(([key, { name }]) => [name, headers.get(key)]);

class Headers {
  constructor(init = {}) {
    Object.defineProperty(this, FIELDS, { value: new Map() });
    const pairs = init instanceof Headers ? [...init[FIELDS].values()].flatMap(
      ({ name, values }) => values.map((value) => [name, value])) : init;
    for (const [name, value] of pairs[Symbol.iterator] ? pairs : Object.entries(pairs))
      this.append(name, value);
  }

  append(name, value) { change(this, 'append', name, value); }
  delete(name) { change(this, 'delete', name, ''); }
  set(name, value) { change(this, 'set', name, value); }
  has(name) { return this[FIELDS].has(keyOf(name, 'has')); }
  getSetCookie() { return this[FIELDS].get('set-cookie')?.values.slice() ?? []; }

  get(name) {
    const key = keyOf(name, 'get');
    return this[FIELDS].get(key)?.values.join(key === 'cookie' ? '; ' : ', ') ?? null;
  }

  *entries() {
    for (const key of [...this[FIELDS].keys()].sort()) {
      for (const value of key === 'set-cookie' ? this.getSetCookie() : [this.get(key)])
        yield [key, value];
    }
  }

  *keys() { for (const [key] of this) yield key; }
  *values() { for (const [, value] of this) yield value; }
  [Symbol.iterator]() { return this.entries(); }
  get [Symbol.toStringTag]() { return 'Headers'; }

  forEach(callback, receiver) {
    for (const [key, value] of this) callback.call(receiver, value, key, this);
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth, options) {
    return `Headers ${native.inspect(Object.fromEntries(asGiven(this)), options)}`;
  }
}

const freeze = (headers) => Object.defineProperty(headers, FROZEN, { value: true });

module.exports = { Headers, asGiven, freeze };
