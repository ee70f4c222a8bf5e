'use strict';
// The web's events, as far as Node has them: there is no tree, so nothing bubbles.

const LEGACY_CODES = { AbortError: 20, DataCloneError: 25, InvalidCharacterError: 5, TimeoutError: 23 };

class DOMException extends Error {
  #name;

  constructor(message = '', options = 'Error') {
    super(message, typeof options === 'object' ? options : undefined);
    this.#name = typeof options === 'object' ? (options.name ?? 'Error') : options;
    this.stack = this.stack.replace(/^\w+/, this.#name);
  }

  get name() {
    return #name in this ? this.#name : 'Error';
  }

  get code() {
    return LEGACY_CODES[this.name] ?? 0;
  }
}

const dispatch = new WeakMap();

class Event {
  constructor(type, { cancelable = false } = {}) {
    this.type = String(type);
    this.defaultPrevented = false;
    this.cancelable = cancelable;
    this.timeStamp = native.now();
    dispatch.set(this, { target: null, stopped: false });
  }

  get target() {
    return dispatch.get(this).target;
  }

  get currentTarget() {
    return this.target;
  }

  preventDefault() {
    this.defaultPrevented = this.cancelable;
  }

  stopPropagation() {}

  stopImmediatePropagation() {
    dispatch.get(this).stopped = true;
  }
}

class CustomEvent extends Event {
  #detail;

  constructor(type, options) {
    super(type, options);
    this.#detail = options?.detail ?? null;
  }

  get detail() {
    return this.#detail;
  }
}

// A subclass hears through this method that an event's listeners have changed.
const listenersChanged = Symbol('listenersChanged');

const rethrowLater = (error) => native.process.nextTick(() => {
  throw error;
});

class EventTarget {
  #entries = new Map();

  #store(type, entries) {
    this.#entries.set(type, entries);
    this[listenersChanged]?.(type, entries.length);
  }

  addEventListener(type, listener, options) {
    const entries = this.#entries.get(type) ?? [];
    if (listener == null || options?.signal?.aborted) return;
    if (entries.some((entry) => entry.listener === listener)) return;
    options?.signal?.addEventListener('abort', () => this.removeEventListener(type, listener));
    this.#store(type, [...entries, { listener, once: options?.once }]);
  }

  removeEventListener(type, listener) {
    const entries = this.#entries.get(type) ?? [];
    this.#store(type, entries.filter((entry) => entry.listener !== listener));
  }

  dispatchEvent(event) {
    if (!(event instanceof Event)) {
      throw require('internal/errors').invalidType('event', 'an instance of Event', event);
    }
    const state = Object.assign(dispatch.get(event), { target: this, stopped: false });
    for (const entry of this.#entries.get(event.type) ?? []) {
      if (state.stopped || !this.#entries.get(event.type).includes(entry)) continue;
      const { listener } = entry;
      if (entry.once) this.removeEventListener(event.type, listener);
      try {
        const result = typeof listener === 'function' ? listener.call(this, event) : listener.handleEvent(event);
        if (typeof result?.then === 'function') result.then(undefined, rethrowLater);
      } catch (error) {
        rethrowLater(error);
      }
    }
    return !event.defaultPrevented;
  }
}

// Adds a property such as `onabort`, whose listener keeps the place of its first assignment.
function defineHandler(prototype, type) {
  const handlers = new WeakMap();
  Object.defineProperty(prototype, `on${type}`, {
    configurable: true,
    get() {
      return handlers.get(this)?.handler ?? null;
    },
    set(handler) {
      const slot = handlers.get(this) ?? { listener: (event) => slot.handler.call(this, event) };
      handlers.set(this, Object.assign(slot, { handler }));
      if (typeof handler === 'function') this.addEventListener(type, slot.listener);
      else this.removeEventListener(type, slot.listener);
    },
  });
}

module.exports = { CustomEvent, DOMException, Event, EventTarget, defineHandler, listenersChanged };
