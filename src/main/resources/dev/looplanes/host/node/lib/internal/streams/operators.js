'use strict';
// The array-like methods of a readable stream.

const { readableFrom } = require('internal/streams/iteration');
const { coded, requireInteger, requireType } = require('internal/checks');

const DROPPED = Symbol('dropped');
const END = Symbol('end');

// Where one side sleeps until the other has news.
class Bell {
  #wake = null;

  wait() {
    return new Promise((resolve) => { this.#wake = resolve; });
  }

  ring() {
    this.#wake?.();
    this.#wake = null;
  }
}

// Results in the order of their chunks, worked out ahead of the reader as far as the limits allow.
class Lookahead {
  #results = [];
  #running = 0;
  #stopped = false;
  #hasResult = new Bell();
  #hasRoom = new Bell();
  #concurrency;
  #capacity;

  constructor(options) {
    this.#concurrency = requireInteger(Math.floor(options?.concurrency ?? 1), 'options.concurrency', 1, 2 ** 53 - 1);
    this.#capacity = this.#concurrency + Math.floor(options?.highWaterMark ?? this.#concurrency - 1);
  }

  get #isFull() {
    return !this.#stopped && (this.#running >= this.#concurrency || this.#results.length >= this.#capacity);
  }

  #offerRoom() {
    if (!this.#isFull && !this.#stopped) this.#hasRoom.ring();
  }

  #add(result) {
    const settled = (failed) => {
      this.#running--;
      this.#stopped ||= failed;
      this.#offerRoom();
    };
    this.#running++;
    result.then(() => settled(false), () => settled(true));
    this.#results.push(result);
    this.#hasResult.ring();
  }

  async #fill(source, change) {
    const context = contextOf();
    try {
      for await (const chunk of source) {
        if (this.#stopped) return;
        this.#add(attempt(change, chunk, context));
        if (this.#isFull) await this.#hasRoom.wait();
      }
      this.#results.push(END);
    } catch (error) {
      this.#add(Promise.reject(error));
    } finally {
      this.#stopped = true;
      this.#hasResult.ring();
    }
  }

  async *over(source, change) {
    this.#fill(source, change);
    try {
      for (;;) {
        if (this.#results.length === 0) await this.#hasResult.wait();
        const result = await this.#results[0];
        if (result === END) return;
        if (result !== DROPPED) yield result;
        this.#results.shift();
        this.#offerRoom();
      }
    } finally {
      this.#stopped = true;
      this.#hasRoom.ring();
    }
  }
}

const contextOf = () => ({ signal: new AbortController().signal });

function attempt(change, chunk, context) {
  try {
    return Promise.resolve(change(chunk, context));
  } catch (error) {
    return Promise.reject(error);
  }
}

function mapped(source, change, options) {
  requireType(change, 'fn', 'function');
  return new Lookahead(options).over(source, change);
}

function filtered(source, test, options) {
  requireType(test, 'fn', 'function');
  return mapped(source, async (chunk, context) => ((await test(chunk, context)) ? chunk : DROPPED), options);
}

async function* flattened(groups) {
  for await (const group of groups) yield* group;
}

async function* after(source, count) {
  let seen = 0;
  for await (const chunk of source) if (++seen > count) yield chunk;
}

async function* first(source, count) {
  let seen = 0;
  for await (const chunk of source) {
    if (++seen <= count) yield chunk;
    if (seen >= count) return;
  }
}

function countOf(given) {
  const count = Number(given) || 0;
  if (count < 0) throw require('internal/checks').outOfRange('number', '>= 0', count);
  return count;
}

async function firstMatch(source, test, options, answer, otherwise) {
  for await (const chunk of filtered(source, test, options)) return answer(chunk);
  return otherwise;
}

module.exports = {
  drop: (source, count) => readableFrom(after(source, countOf(count))),
  filter: (source, test, options) => readableFrom(filtered(source, test, options)),
  flatMap: (source, change, options) => readableFrom(flattened(mapped(source, change, options))),
  map: (source, change, options) => readableFrom(mapped(source, change, options)),
  take: (source, count) => readableFrom(first(source, countOf(count))),
  find: (source, test, options) => firstMatch(source, test, options, (chunk) => chunk, undefined),
  some: (source, test, options) => firstMatch(source, test, options, () => true, false),

  async every(source, test, options) {
    requireType(test, 'fn', 'function');
    return !(await this.some(source, async (...args) => !(await test(...args)), options));
  },

  async forEach(source, visit, options) {
    requireType(visit, 'fn', 'function');
    const visitAndDrop = async (...args) => {
      await visit(...args);
      return DROPPED;
    };
    await mapped(source, visitAndDrop, options).next();
  },

  async reduce(source, combine, ...totals) {
    requireType(combine, 'reducer', 'function');
    const context = contextOf();
    for await (const chunk of source) {
      totals[0] = totals.length === 0 ? chunk : await combine(totals[0], chunk, context);
    }
    if (totals.length > 0) return totals[0];
    throw coded(TypeError, 'ERR_MISSING_ARGS', 'Reduce of an empty stream requires an initial value');
  },
};
