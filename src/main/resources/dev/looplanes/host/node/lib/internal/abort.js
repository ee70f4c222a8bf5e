'use strict';
// AbortController and AbortSignal.

const {
  DOMException, Event, EventTarget, defineHandler, listenersChanged, mostListeners, trusted,
} = require('internal/event_target');
const { ABORTED, TIMED_OUT, abortLater } = require('internal/abort_host');

const inspect = Symbol.for('nodejs.util.inspect.custom');
const permit = Symbol('permit');
let mark;

const newEvent = () => new Event('abort', { [trusted]: true });

function abort(signal, reason = new DOMException(ABORTED, 'AbortError')) {
  for (const each of mark(signal, reason)) each.dispatchEvent(newEvent());
  return signal;
}

class AbortSignal extends EventTarget {
  #aborted = false;
  #reason;
  #followers = new Set();
  // Those that it follows, none of which is a follower itself.
  #sources = [this];
  #hasPlace = false;

  static {
    // Gives the signals that have an event to fire.
    mark = (signal, reason) => {
      if (signal.#aborted) return [];
      const aborted = [signal, ...signal.#followers].filter((each) => !each.#aborted);
      for (const each of aborted) {
        each.#aborted = true;
        each.#reason = reason;
      }
      return aborted;
    };
    if (listenersChanged && !native.quirks.FOLLOWERS_ABORT_AS_MADE) {
      // A follower takes its place in line when it gets its first listener.
      this.prototype[listenersChanged] = function takePlace() {
        if (this.#hasPlace) return;
        this.#hasPlace = true;
        for (const source of this.#sources) if (source.#followers.delete(this)) source.#followers.add(this);
      };
    }
  }

  constructor(key) {
    super();
    if (key !== permit) {
      throw require('internal/errors').coded(TypeError, 'ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor');
    }
    if (mostListeners) this[mostListeners] = 0;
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
    abortLater(() => mark(signal, new DOMException(TIMED_OUT, 'TimeoutError')), newEvent, delay);
    return signal;
  }

  static any(signals) {
    const follower = new AbortSignal(permit);
    const given = [...signals];
    const aborted = given.find((signal) => signal.#aborted);
    if (aborted) return abort(follower, aborted.#reason);
    follower.#sources = [...new Set(given.flatMap((signal) => signal.#sources))];
    for (const source of follower.#sources) source.#followers.add(follower);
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
