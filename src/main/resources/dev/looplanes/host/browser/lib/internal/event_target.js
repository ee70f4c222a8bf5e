'use strict';
// Events that capture and bubble. A dispatch is a generator of calls, so that the loop can run the
// microtasks between the listeners of its own events, while a script's dispatch runs them all at once.

const { DOMException } = require('node:internal/event_target');
const { INSPECT } = require('members');

const [NONE, CAPTURING, AT_TARGET, BUBBLING] = [0, 1, 2, 3];

// The option of an event that the browser made, and the method that gives the next target outwards.
const trusted = Symbol('trusted');
const outerTarget = Symbol('outerTarget');

const states = new WeakMap();
const listenerLists = new WeakMap();
let currentEvent;

class Event {
  constructor(type, options) {
    states.set(this, {
      type: String(type),
      bubbles: Boolean(options?.bubbles),
      cancelable: Boolean(options?.cancelable),
      composed: Boolean(options?.composed),
      isTrusted: Boolean(options?.[trusted]),
      timeStamp: native.now(),
      defaultPrevented: false,
      target: null,
      currentTarget: null,
      eventPhase: NONE,
      path: [],
    });
  }

  get [Symbol.toStringTag]() { return this.constructor.name; }
  get cancelBubble() { return Boolean(states.get(this).stopped); }
  set cancelBubble(stops) { if (stops) this.stopPropagation(); }
  composedPath() { return [...states.get(this).path]; }
  stopPropagation() { states.get(this).stopped = true; }
  stopImmediatePropagation() { Object.assign(states.get(this), { stopped: true, stoppedAtOnce: true }); }

  preventDefault() {
    const state = states.get(this);
    if (state.cancelable && !state.inPassiveListener) state.defaultPrevented = true;
  }

  [INSPECT](depth, options) {
    const { isTrusted, type } = this;
    return `${this.constructor.name} ${native.inspect({ isTrusted, type, ...this }, options)}`;
  }
}
const FACTS = 'type bubbles cancelable composed isTrusted timeStamp defaultPrevented target currentTarget eventPhase';
for (const name of FACTS.split(' ')) {
  Object.defineProperty(Event.prototype, name, { configurable: true, get() { return states.get(this)[name]; } });
}
Object.assign(Event, { NONE, CAPTURING_PHASE: CAPTURING, AT_TARGET, BUBBLING_PHASE: BUBBLING });

// A subclass whose options become its fields.
const eventClass = (name, defaults, Base = Event) => ({
  [name]: class extends Base {
    constructor(type, options) {
      super(type, options);
      for (const [field, fallback] of Object.entries(defaults)) {
        const value = options?.[field] === undefined ? fallback : options[field];
        Object.defineProperty(this, field, { value, enumerable: Base === Event, configurable: true });
      }
    }
  },
})[name];

const CustomEvent = eventClass('CustomEvent', { detail: null });
const MouseEvent = eventClass('MouseEvent', {
  altKey: false, button: 0, clientX: 0, clientY: 0, ctrlKey: false, metaKey: false, shiftKey: false,
}, class UIEvent extends Event {});
class PointerEvent extends MouseEvent {}

function listenersOf(target, type) {
  if (!listenerLists.has(target)) listenerLists.set(target, new Map());
  const byType = listenerLists.get(target);
  if (!byType.has(type)) byType.set(type, new Set());
  return byType.get(type);
}

function call(entry, target, event) {
  const { listener } = entry;
  if (entry.isHandler) {
    const isError = target === globalThis && event.type === 'error' && 'error' in event;
    const given = isError ? [event.message, event.filename, event.lineno, event.colno, event.error] : [event];
    if (listener.apply(target, given) === isError) event.preventDefault();
  } else if (typeof listener === 'function') {
    listener.call(target, event);
  } else {
    listener.handleEvent(event);
  }
}

function* callsAt(target, event, captures) {
  const state = states.get(event);
  const entries = listenerLists.get(target)?.get(state.type);
  if (state.stopped || !entries) return;
  const passing = captures ? CAPTURING : BUBBLING;
  Object.assign(state, { currentTarget: target, eventPhase: target === state.target ? AT_TARGET : passing });
  for (const entry of [...entries]) {
    if (state.stoppedAtOnce || entry.captures !== captures || !entries.has(entry)) continue;
    if (entry.once) entries.delete(entry);
    const outer = currentEvent;
    currentEvent = event;
    state.inPassiveListener = entry.passive;
    const callback = typeof entry.listener === 'function' ? entry.listener : entry.listener.handleEvent;
    yield { callback, type: state.type, run: () => call(entry, target, event) };
    state.inPassiveListener = false;
    currentEvent = outer;
  }
}

function* callsFor(target, event) {
  const path = [];
  for (let next = target; next; next = next[outerTarget]?.()) path.push(next);
  const state = Object.assign(states.get(event), { target, path });
  for (const outer of path.toReversed()) yield* callsAt(outer, event, true);
  for (const inner of state.bubbles ? path : [target]) yield* callsAt(inner, event, false);
  Object.assign(state, { currentTarget: null, eventPhase: NONE, path: [], stopped: false, stoppedAtOnce: false });
}

// On the caller's stack, so no microtask runs in between. A throw is reported and stops nothing.
function runAtOnce(calls) {
  for (const { run } of calls) {
    try {
      run();
    } catch (error) {
      runAtOnce(require('errors').uncaught(error));
    }
  }
}

const capturing = (options) => Boolean(typeof options === 'object' ? options?.capture : options);

function find(entries, listener, options) {
  const captures = capturing(options);
  for (const entry of entries) {
    if (entry.listener === listener && entry.captures === captures && !entry.isHandler) return entry;
  }
  return undefined;
}

// Chromium fires these with no user's help, for style sheets, images and media that are not simulated.
const NEVER_FIRED = /^((webkit)?(animation|transition)(cancel|end|iteration|run|start)|pagereveal|selectionchange)$/i;
const OF_LOADING = /^(load|error|loadstart|loadeddata|loadedmetadata|canplay|canplaythrough)$/;

function checkType(target, given, captures = false) {
  const type = String(given);
  const { localName, nodeType } = target === globalThis ? {} : target;
  const hearsOfLoading = localName !== undefined || (captures && nodeType !== undefined);
  if (NEVER_FIRED.test(type) || (hearsOfLoading && OF_LOADING.test(type)) || (localName === 'details' && type === 'toggle')) {
    native.unsupported(`the ${type} event${localName ? ` of <${localName}>` : ''}`);
  }
  return type;
}

const isHeard = (target, type) => listenerLists.get(target)?.get(type)?.size > 0;

// With no receiver these are the window's.
class EventTarget {
  addEventListener(type, listener, options) {
    const entries = listenersOf(this ?? globalThis, checkType(this ?? globalThis, type, capturing(options)));
    if (listener == null || options?.signal?.aborted || find(entries, listener, options)) return;
    if (Object(listener) !== listener) {
      throw new TypeError("Failed to execute 'addEventListener' on 'EventTarget': parameter 2 is not of type 'Object'.");
    }
    const entry = { listener, captures: capturing(options), once: options?.once, passive: options?.passive };
    entries.add(entry);
    if (options?.signal) whenAborted(options.signal, () => entries.delete(entry));
  }

  removeEventListener(type, listener, options) {
    const entries = listenersOf(this ?? globalThis, String(type));
    entries.delete(find(entries, listener, options));
  }

  dispatchEvent(event) {
    const failure = "Failed to execute 'dispatchEvent' on 'EventTarget':";
    if (!states.has(event)) throw new TypeError(`${failure} parameter 1 is not of type 'Event'.`);
    if (states.get(event).path.length > 0) {
      throw new DOMException(`${failure} The event is already being dispatched.`, 'InvalidStateError');
    }
    runAtOnce(callsFor(this ?? globalThis, event));
    return !event.defaultPrevented;
  }
}

// The browser's own reactions to an abort come before the program's listeners.
function whenAborted(signal, listener) {
  listenersOf(signal, 'abort').add({ listener, captures: true, once: true });
}

const handlerOf = (target, type) => [...listenersOf(target, type)].find((entry) => entry.isHandler);

// Adds a property such as `onclick`, whose listener keeps the place of its first assignment.
function defineHandler(prototype, type) {
  Object.defineProperty(prototype, `on${type}`, {
    configurable: true,
    get() { return handlerOf(this, type)?.listener ?? null; },
    set(listener) {
      const entries = listenersOf(this, typeof listener === 'function' ? checkType(this, type) : type);
      const entry = handlerOf(this, type) ?? { captures: false, isHandler: true };
      if (typeof listener === 'function') entries.add(Object.assign(entry, { listener }));
      else entries.delete(entry);
    },
  });
}

function defineHandlers(prototype, owner) {
  for (const name of native.handledEvents(owner)) defineHandler(prototype, name);
}

module.exports = {
  CustomEvent, DOMException, Event, EventTarget, MouseEvent, PointerEvent, callsFor, defineHandler, defineHandlers,
  eventClass, isHeard, outerTarget, runAtOnce, trusted, whenAborted, currentEvent: () => currentEvent,
};
