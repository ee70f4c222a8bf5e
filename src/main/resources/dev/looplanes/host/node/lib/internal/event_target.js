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
    const state = dispatch.get(this);
    if (this.cancelable && !state.inPassiveListener) state.defaultPrevented = true;
  }

  get returnValue() {
    return !this.defaultPrevented;
  }

  get srcElement() {
    return this.target;
  }

  get cancelBubble() {
    return Boolean(dispatch.get(this).cancelBubble);
  }

  set cancelBubble(stops) {
    if (stops) this.stopPropagation();
  }

  composedPath() {
    return this.currentTarget ? [this.currentTarget] : [];
  }

  stopPropagation() {
    dispatch.get(this).cancelBubble = true;
  }

  stopImmediatePropagation() {
    Object.assign(dispatch.get(this), { cancelBubble: true, stopped: true });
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
Object.assign(Event, { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET, BUBBLING_PHASE: 3 });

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

// The property that holds the number of listeners beyond which a target warns, or 0 for no limit.
const mostListeners = Symbol('mostListeners');

let listenersOf;

class EventTarget {
  #entries = new Map();
  #hasWarned = false;

  static {
    listenersOf = (target, type) => (target.#entries.get(type) ?? []).map(({ listener }) => listener);
  }

  constructor() {
    Object.defineProperty(this, mostListeners, { value: require('events').defaultMaxListeners, writable: true });
  }

  // A removed entry keeps its `next`, so a dispatch that has got as far as it can go on.
  #store(type, entries) {
    entries.forEach((entry, index) => { entry.next = entries[index + 1]; });
    this.#entries.set(type, entries);
    this[listenersChanged]?.(type, entries.length);
  }

  #remove(type, listener, capture) {
    const entries = this.#entries.get(type) ?? [];
    const found = entries.find((entry) => entry.listener === listener && entry.capture === capture);
    if (!found) return;
    found.isRemoved = true;
    this.#store(type, entries.filter((entry) => entry !== found));
  }

  addEventListener(given, listener, options) {
    const type = String(given);
    const entries = this.#entries.get(type) ?? [];
    if (listener == null || options?.signal?.aborted) return;
    if (Object(listener) !== listener) {
      throw require('internal/errors').invalidType('listener', 'an instance of EventListener', listener);
    }
    const capture = options === true || Boolean(options?.capture);
    if (entries.some((entry) => entry.listener === listener && entry.capture === capture)) return;
    options?.signal?.addEventListener('abort', () => this.#remove(type, listener, capture), { [unstoppable]: true });
    const { once, passive, [unstoppable]: always } = options ?? {};
    this.#store(type, [...entries, { listener, capture, once, passive, always }]);
    if (this[mostListeners] > 0 && entries.length >= this[mostListeners] && !this.#hasWarned) {
      this.#hasWarned = true;
      warnOfLeak(this, type, entries.length + 1);
    }
  }

  // Unlike a browser, Node does not take `true` for the options here.
  removeEventListener(type, listener, options) {
    this.#remove(String(type), listener, options?.capture === true);
  }

  dispatchEvent(event) {
    if (!(event instanceof Event)) {
      throw require('internal/errors').invalidType('event', 'an instance of Event', event);
    }
    if (event.currentTarget) {
      const message = `The event "${event.type}" is already being dispatched`;
      throw require('internal/errors').coded(Error, 'ERR_EVENT_RECURSION', message);
    }
    const state = Object.assign(dispatch.get(event), {
      target: this, currentTarget: this, eventPhase: AT_TARGET, stopped: false,
    });
    // The next entry is taken before this one runs, so what the last listener adds is left out.
    for (let entry = this.#entries.get(event.type)?.[0], next; entry; entry = next) {
      ({ next } = entry);
      if ((state.stopped && !entry.always) || entry.isRemoved) continue;
      const { listener } = entry;
      if (entry.once) this.#remove(event.type, listener, entry.capture);
      state.inPassiveListener = entry.passive;
      try {
        const result = typeof listener === 'function' ? listener.call(this, event) : listener.handleEvent(event);
        if (typeof result?.then === 'function') result.then(undefined, rethrowLater);
      } catch (error) {
        rethrowLater(error);
      }
    }
    Object.assign(state, { currentTarget: null, eventPhase: 0, inPassiveListener: false });
    return !event.defaultPrevented;
  }
}

function warnOfLeak(target, type, count) {
  const name = 'aborted' in target ? '[AbortSignal]' : target.constructor.name;
  const warning = new Error(
    `Possible EventTarget memory leak detected. ${count} ${type} listeners added to ` +
      `${name}. MaxListeners is ${target[mostListeners]}. ` +
      'Use events.setMaxListeners() to increase limit',
  );
  Object.assign(warning, { name: 'MaxListenersExceededWarning', target, type, count });
  require('internal/warnings').emitWarning(warning);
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
  CustomEvent, DOMException, Event, EventTarget, defineHandler, listenersChanged, listenersOf,
  mostListeners, trusted, unstoppable,
};
