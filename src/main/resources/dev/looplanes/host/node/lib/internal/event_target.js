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

const AT_TARGET = 2;
const dispatch = new WeakMap();

// Options that only the library gives: of an event that Node made, and of a listener that always runs.
const trusted = Symbol('trusted');
const unstoppable = Symbol('unstoppable');

class Event {
  constructor(type, options) {
    dispatch.set(this, {
      type: String(type),
      bubbles: Boolean(options?.bubbles),
      cancelable: Boolean(options?.cancelable),
      composed: Boolean(options?.composed),
      defaultPrevented: false,
      isTrusted: Boolean(options?.[trusted]),
      timeStamp: native.now(),
      target: null,
      currentTarget: null,
      eventPhase: 0,
    });
  }

  get [Symbol.toStringTag]() {
    return this.constructor.name;
  }

  preventDefault() {
    dispatch.get(this).defaultPrevented = this.cancelable;
  }

  stopPropagation() {}

  stopImmediatePropagation() {
    dispatch.get(this).stopped = true;
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth, options) {
    const { type, defaultPrevented, cancelable, timeStamp } = this;
    const facts = native.inspect({ type, defaultPrevented, cancelable, timeStamp }, options);
    return `${this.constructor.name} ${facts}`;
  }
}
for (const name of Object.keys(dispatch.get(new Event('')))) {
  Object.defineProperty(Event.prototype, name, {
    configurable: true,
    get() {
      return dispatch.get(this)[name];
    },
  });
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

let listenersOf;

class EventTarget {
  #entries = new Map();

  static {
    listenersOf = (target, type) => (target.#entries.get(type) ?? []).map(({ listener }) => listener);
  }

  #store(type, entries) {
    this.#entries.set(type, entries);
    this[listenersChanged]?.(type, entries.length);
  }

  addEventListener(type, listener, options) {
    const entries = this.#entries.get(type) ?? [];
    if (listener == null || options?.signal?.aborted) return;
    if (entries.some((entry) => entry.listener === listener)) return;
    options?.signal?.addEventListener('abort', () => this.removeEventListener(type, listener));
    this.#store(type, [...entries, { listener, once: options?.once, always: options?.[unstoppable] }]);
  }

  removeEventListener(type, listener) {
    const entries = this.#entries.get(type) ?? [];
    this.#store(type, entries.filter((entry) => entry.listener !== listener));
  }

  dispatchEvent(event) {
    if (!(event instanceof Event)) {
      throw require('internal/errors').invalidType('event', 'an instance of Event', event);
    }
    const state = Object.assign(dispatch.get(event), {
      target: this, currentTarget: this, eventPhase: AT_TARGET, stopped: false,
    });
    for (const entry of this.#entries.get(event.type) ?? []) {
      if ((state.stopped && !entry.always) || !this.#entries.get(event.type).includes(entry)) continue;
      const { listener } = entry;
      if (entry.once) this.removeEventListener(event.type, listener);
      try {
        const result = typeof listener === 'function' ? listener.call(this, event) : listener.handleEvent(event);
        if (typeof result?.then === 'function') result.then(undefined, rethrowLater);
      } catch (error) {
        rethrowLater(error);
      }
    }
    Object.assign(state, { currentTarget: null, eventPhase: 0 });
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

module.exports = {
  CustomEvent, DOMException, Event, EventTarget, defineHandler, listenersChanged, listenersOf, trusted,
  unstoppable,
};
