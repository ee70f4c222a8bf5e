'use strict';
// A stream's async iterator that is no generator: a chunk at hand settles next() on the spot.

/**
 * @typedef {object} Reader See internal/streams/iteration.
 * @property {{ error: unknown } | null} outcome
 * @property {() => unknown} read
 * @property {() => Promise<void>} news
 * @property {() => void} release
 *
 * @typedef {object} Request A call that has not been answered.
 * @property {'next' | 'return' | 'throw'} method
 * @property {unknown} argument
 * @property {boolean} [hasSlept]
 * @property {(result: IteratorResult<unknown>) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

const generatorPrototype = Object.getPrototypeOf(async function* () {}).prototype;

/** @param {unknown} value @returns {value is PromiseLike<unknown>} */
const isThenable = (value) => typeof Object(value).then === 'function';

class DirectIterator {
  /** @type {Request[]} In the order made. */
  #requests = [];
  /** @type {Reader | null} */
  #reader = null;
  #openReader;
  #closed = false;

  /** @param {object} stream @param {() => Reader} openReader Called at the first next(). */
  constructor(stream, openReader) {
    this.stream = stream;
    this.#openReader = openReader;
  }

  next() {
    return this.#ask('next', undefined);
  }

  /** @param {unknown} value */
  return(value) {
    return this.#ask('return', value);
  }

  /** @param {unknown} error */
  throw(error) {
    return this.#ask('throw', error);
  }

  /** @param {Request['method']} method @param {unknown} argument */
  #ask(method, argument) {
    return new Promise((resolve, reject) => {
      if (this.#requests.push({ method, argument, resolve, reject }) === 1) this.#serve();
    });
  }

  #serve() {
    while (this.#requests.length > 0 && this.#answer(this.#requests[0])) this.#requests.shift();
  }

  /** @param {Request} request @returns {boolean} False if it must wait. */
  #answer(request) {
    if (request.method === 'next' && !this.#closed) return this.#pull(request);
    this.#close();
    if (request.method === 'throw') request.reject(request.argument);
    else request.resolve({ done: true, value: request.argument });
    return true;
  }

  /** @param {Request} request */
  #pull(request) {
    const reader = (this.#reader ??= this.#openReader());
    let value;
    try {
      value = reader.read();
    } catch (error) {
      return this.#answer({ ...request, method: 'throw', argument: error });
    }
    if (isThenable(value)) {
      // As a generator does, it awaits a chunk that is a promise.
      Promise.resolve(value).then(
        (chunk) => this.#resume(request, () => request.resolve({ done: false, value: chunk })),
        (error) => {
          this.#close();
          this.#resume(request, () => request.reject(error));
        },
      );
      return false;
    }
    if (value !== null) {
      request.resolve({ done: false, value });
      return true;
    }
    if (!reader.outcome) {
      request.hasSlept = true;
      reader.news().then(() => this.#serve());
      return false;
    }
    const { error } = reader.outcome;
    return this.#answer({ ...request, method: error ? 'throw' : 'return', argument: error || undefined });
  }

  /**
   * A request that found its promise at hand is settled only after those behind it.
   * @param {Request} request @param {() => void} settle
   */
  #resume(request, settle) {
    this.#requests.shift();
    if (request.hasSlept) settle();
    this.#serve();
    if (!request.hasSlept) settle();
  }

  #close() {
    if (!this.#closed) this.#reader?.release();
    this.#closed = true;
  }
}
Object.setPrototypeOf(DirectIterator.prototype, Object.getPrototypeOf(generatorPrototype));

module.exports = DirectIterator;
