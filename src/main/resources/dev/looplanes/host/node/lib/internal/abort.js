'use strict';
// AbortController and AbortSignal.

const { DOMException, Event, EventTarget, defineHandler, trusted } = require('internal/event_target');
const { ABORTED, TIMED_OUT, abortLater } = require('internal/abort_host');

const inspect = Symbol.for('nodejs.util.inspect.custom');
const permit = Symbol('permit');
let abort;

class AbortSignal extends EventTarget {
  #aborted = false;
  #reason;
  #followers = [];

  static {
    abort = (signal, reason = new DOMException(ABORTED, 'AbortError')) => {
      if (signal.#aborted) return signal;
      signal.#aborted = true;
      signal.#reason = reason;
      signal.dispatchEvent(new Event('abort', { [trusted]: true }));
      for (const follower of signal.#followers) abort(follower, reason);
      return signal;
    };
  }

  constructor(key) {
    super();
    if (key !== permit) {
      throw require('internal/errors').coded(TypeError, 'ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor');
    }
  }

  get aborted() {
    return this.#aborted;
  }

  get reason() {
    return this.#reason;
  }

  throwIfAborted() {
    if (this.#aborted) throw this.#reason;
  }

  [inspect]() {
    return `AbortSignal { aborted: ${this.#aborted} }`;
  }

  static abort(reason) {
    return abort(new AbortSignal(permit), reason);
  }

  static timeout(delay) {
    const signal = new AbortSignal(permit);
    abortLater(function abortOnTimeout() {
      abort(signal, new DOMException(TIMED_OUT, 'TimeoutError'));
    }, delay);
    return signal;
  }

  static any(signals) {
    const follower = new AbortSignal(permit);
    for (const signal of signals) {
      if (signal.#aborted) return abort(follower, signal.#reason);
      signal.#followers.push(follower);
    }
    return follower;
  }
}
defineHandler(AbortSignal.prototype, 'abort');

class AbortController {
  #signal = new AbortSignal(permit);

  get signal() {
    return this.#signal;
  }

  abort(reason) {
    abort(this.#signal, reason);
  }

  [inspect]() {
    return `AbortController { signal: ${this.#signal[inspect]()} }`;
  }
}

module.exports = { AbortController, AbortSignal };
