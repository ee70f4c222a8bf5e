'use strict';
// URLSearchParams.

const { coded, missingArguments, requireType } = require('internal/checks');
const { percentDecode, percentEncode } = require('internal/percent');

const INSPECT = Symbol.for('nodejs.util.inspect.custom');
const LINE_WIDTH = 80;
const text = (value) => `${value}`.toWellFormed();
const escape = (part) => percentEncode(part, /[^\w*. -]/gu).replaceAll(' ', '+');
const unescape = (part) => percentDecode(part.replaceAll('+', ' '));

function parseQuery(query) {
  const fields = query.replace(/^\?/, '').split('&');
  return fields.filter(Boolean).map((field) => {
    const [name, ...value] = field.split('=');
    return [unescape(name), unescape(value.join('='))];
  });
}

function toPair(item) {
  const pair = typeof item === 'object' && item?.[Symbol.iterator] ? Array.from(item, text) : [];
  if (pair.length === 2) return pair;
  const message = 'Each query pair must be an iterable [name, value] tuple';
  throw coded(TypeError, 'ERR_INVALID_TUPLE', message);
}

function given(values, ...names) {
  if (values.length < names.length) throw missingArguments(...names);
  return values.map((value, index) =>
    value === undefined && index >= names.length ? value : text(value),
  );
}

const matching =
  ([name, value]) =>
  (pair) =>
    pair[0] === name && (value === undefined || pair[1] === value);

// The iterator is live: it sees pairs that are added while it runs.
function iterate(pairs, pick) {
  let index = 0;
  return Object.create({
    __proto__: Object.getPrototypeOf(Object.getPrototypeOf([].values())),
    [Symbol.toStringTag]: 'URLSearchParams Iterator',
    next: () =>
      index < pairs().length
        ? { value: pick(pairs()[index++]), done: false }
        : { value: undefined, done: true },
    [INSPECT](depth, options, inspect) {
      const items = pairs()
        .slice(index)
        .map((pair) => inspect(pick(pair), options));
      return `URLSearchParams Iterator { ${items.join(', ')} }`;
    },
  });
}

// How a URL keeps its parameters in step with its query.
let follow;

class URLSearchParams {
  #pairs;
  #onChange;

  static {
    follow = (params, query, onChange) => {
      params.#pairs = parseQuery(query);
      params.#onChange = onChange;
      return params;
    };
  }

  constructor(source = '') {
    if (Object(source) !== source) this.#pairs = parseQuery(text(source));
    else
      this.#pairs = Array.from(source[Symbol.iterator] ? source : Object.entries(source), toPair);
  }

  #store(pairs) {
    this.#pairs = pairs;
    this.#onChange?.(this.toString());
  }

  get size() {
    return this.#pairs.length;
  }

  append(...values) {
    this.#pairs.push(given(values, 'name', 'value').slice(0, 2));
    this.#store(this.#pairs);
  }

  delete(...values) {
    const matches = matching(given(values, 'name'));
    this.#store(this.#pairs.filter((pair) => !matches(pair)));
  }

  get(...values) {
    return this.getAll(...values)[0] ?? null;
  }

  getAll(...values) {
    const [name] = given(values, 'name');
    return this.#pairs.filter(matching([name])).map((pair) => pair[1]);
  }

  has(...values) {
    return this.#pairs.some(matching(given(values, 'name')));
  }

  set(...values) {
    const [name, value] = given(values, 'name', 'value');
    const first = this.#pairs.findIndex(matching([name]));
    const others = this.#pairs.filter((pair) => pair[0] !== name);
    this.#store(others.toSpliced(first < 0 ? others.length : first, 0, [name, value]));
  }

  sort() {
    this.#store(this.#pairs.toSorted(([first], [second]) => (first > second) - (first < second)));
  }

  entries() {
    return iterate(
      () => this.#pairs,
      (pair) => [...pair],
    );
  }

  keys() {
    return iterate(
      () => this.#pairs,
      (pair) => pair[0],
    );
  }

  values() {
    return iterate(
      () => this.#pairs,
      (pair) => pair[1],
    );
  }

  forEach(callback, receiver) {
    requireType(callback, 'callback', 'function');
    for (const [name, value] of this.entries()) callback.call(receiver, value, name, this);
  }

  toString() {
    return this.#pairs.map((pair) => pair.map(escape).join('=')).join('&');
  }

  [INSPECT](depth, options, inspect) {
    if (depth < 0) return '[Object]';
    const items = this.#pairs.map((pair) =>
      pair.map((part) => inspect(part, options)).join(' => '),
    );
    const line = items.join(', ');
    const { name } = this.constructor;
    if (line.length > (options.breakLength ?? LINE_WIDTH))
      return `${name} {\n  ${items.join(',\n  ')} }`;
    return line === '' ? `${name} {}` : `${name} { ${line} }`;
  }
}
Object.defineProperties(URLSearchParams.prototype, {
  [Symbol.iterator]: { value: URLSearchParams.prototype.entries },
  [Symbol.toStringTag]: { value: 'URLSearchParams', configurable: true },
});

module.exports = { URLSearchParams, follow };
