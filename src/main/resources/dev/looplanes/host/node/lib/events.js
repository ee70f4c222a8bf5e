'use strict';
// EventEmitter. It is a plain function, because older code calls it on an object of its own.

const errors = () => require('internal/errors');
const captures = Symbol('kCapture');
const shapeMode = Symbol('shapeMode');
const rejectionSymbol = Symbol.for('nodejs.rejection');
const errorMonitor = Symbol('events.errorMonitor');

function EventEmitter(options) {
  if (!Object.hasOwn(this, '_events')) reset(this);
  this._maxListeners ??= undefined;
  // Unused, but Node shows it whenever an emitter is logged.
  this[shapeMode] = false;
  this[captures] = Boolean(options?.captureRejections ?? EventEmitter.captureRejections);
}

function reset(emitter) {
  emitter._events = { __proto__: null };
  emitter._eventsCount = 0;
}

// An event's entry is its one listener, or an array that is replaced on every change.
function entriesOf(emitter, event) {
  const entry = emitter._events?.[event];
  if (entry === undefined) return [];
  return typeof entry === 'function' ? [entry] : entry;
}

function store(emitter, event, entries) {
  if (emitter._events === undefined) reset(emitter);
  if (emitter._events[event]?.warned) Object.defineProperty(entries, 'warned', { value: true });
  emitter._eventsCount += (entries.length > 0) - (event in emitter._events);
  if (entries.length === 0) delete emitter._events[event];
  else emitter._events[event] = entries.length === 1 ? entries[0] : entries;
}

const unwrap = (entry) => entry.listener ?? entry;

function requireListener(listener) {
  if (typeof listener !== 'function') errors().requireType(listener, 'listener', 'function');
}

function requireLimit(most) {
  if (errors().requireType(most, 'setMaxListeners', 'number') >= 0) return most;
  throw require('internal/checks').outOfRange('setMaxListeners', '>= 0', most);
}

// The key under which an event target keeps its limit.
function limitKeyOf(target, name) {
  const { EventTarget, mostListeners } = require('internal/event_target');
  if (target instanceof EventTarget) return mostListeners;
  throw errors().invalidType(name, 'an instance of EventEmitter or EventTarget', target);
}

// The class's module is loaded only for an emitter that may well be of it.
function isA(emitter, module, name) {
  for (let link = emitter; link; link = Object.getPrototypeOf(link)) {
    if (link.constructor?.name === name) return emitter instanceof require(module)[name];
  }
  return false;
}

// Events that Node fires and the library never does, each with the emitters that fire it.
const NEVER_FIRED = {
  __proto__: null,
  keylog: (emitter) => isA(emitter, 'net', 'Socket') || isA(emitter, 'http', 'Agent'),
  multipleResolves: (emitter) => emitter === native.process && !native.quirks.NO_MULTIPLE_RESOLVES,
  secureConnect: (emitter) => isA(emitter, 'net', 'Socket'),
  session: (emitter) => isA(emitter, 'net', 'Socket'),
};

function add(emitter, event, listener, atFront) {
  requireListener(listener);
  if (NEVER_FIRED[event]?.(emitter)) native.unsupported(`the ${event} event`);
  if (emitter._events?.newListener) emitter.emit('newListener', event, unwrap(listener));
  const earlier = entriesOf(emitter, event);
  const entries = atFront ? [listener].concat(earlier) : earlier.concat(listener);
  store(emitter, event, entries);
  const most = EventEmitter.prototype.getMaxListeners.call(emitter);
  if (most > 0 && entries.length > most && !entries.warned) {
    Object.defineProperty(entries, 'warned', { value: true });
    warnOfLeak(emitter, event, most, entries.length);
  }
  return emitter;
}

function warnOfLeak(emitter, type, most, count) {
  const owner = emitter === native.process ? '[process]' : native.inspect(emitter, { depth: -1 });
  const warning = new Error(
    `Possible EventEmitter memory leak detected. ${count} ${String(type)} listeners added to ` +
      `${owner}. MaxListeners is ${most}. Use emitter.setMaxListeners() to increase limit`,
  );
  Object.assign(warning, { name: 'MaxListenersExceededWarning', emitter, type, count });
  require('internal/warnings').emitWarning(warning);
}

function onlyOnce(emitter, event, listener) {
  requireListener(listener);
  let fired = false;
  function onceWrapper(...args) {
    if (fired) return undefined;
    fired = true;
    emitter.removeListener(event, wrapper);
    return listener.apply(emitter, args);
  }
  const wrapper = Object.assign(onceWrapper.bind(), { listener });
  if (native.quirks.PLAIN_ONCE_WRAPPER) Object.defineProperty(wrapper, 'name', { value: 'wrapper' });
  return wrapper;
}

function unheardError(value) {
  if (value instanceof Error) return value;
  const message = `Unhandled error. (${native.inspect(value)})`;
  return Object.assign(errors().coded(Error, 'ERR_UNHANDLED_ERROR', message), { context: value });
}

function captureRejection(emitter, result, event, args) {
  if (typeof result?.then !== 'function') return;
  result.then(undefined, (reason) => native.process.nextTick(() => {
    if (typeof emitter[rejectionSymbol] === 'function') {
      emitter[rejectionSymbol](reason, event, ...args);
      return;
    }
    // An async 'error' listener that rejects must not feed itself.
    emitter[captures] = false;
    try {
      emitter.emit('error', reason);
    } finally {
      emitter[captures] = true;
    }
  }));
}

Object.assign(EventEmitter.prototype, {
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,

  addListener(event, listener) {
    return add(this, event, listener, false);
  },

  prependListener(event, listener) {
    return add(this, event, listener, true);
  },

  once(event, listener) {
    this.on(event, onlyOnce(this, event, listener));
    return this;
  },

  prependOnceListener(event, listener) {
    this.prependListener(event, onlyOnce(this, event, listener));
    return this;
  },

  removeListener(event, listener) {
    requireListener(listener);
    const entries = entriesOf(this, event);
    const at = entries.findLastIndex((entry) => entry === listener || entry.listener === listener);
    if (at >= 0) {
      store(this, event, entries.toSpliced(at, 1));
      const unwraps = entries.length === 1 || native.quirks.REPORTS_UNWRAPPED_LISTENERS;
      if (this._events.removeListener) this.emit('removeListener', event, unwraps ? unwrap(entries[at]) : listener);
    }
    return this;
  },

  removeAllListeners(...events) {
    const last = (event) => Number(event === 'removeListener');
    const names = events.length > 0 ? [events[0]] : this.eventNames().sort((a, b) => last(a) - last(b));
    for (const event of names) {
      for (const entry of entriesOf(this, event).toReversed()) this.removeListener(event, entry);
    }
    return this;
  },

  emit(event, ...args) {
    if (event === 'error' && this._events?.[errorMonitor]) this.emit(errorMonitor, ...args);
    const entries = entriesOf(this, event);
    if (event === 'error' && entries.length === 0) throw unheardError(args[0]);
    for (let i = 0; i < entries.length; i++) {
      const result = entries[i].apply(this, args);
      if (this[captures]) captureRejection(this, result, event, args);
    }
    return entries.length > 0;
  },

  listeners(event) {
    return entriesOf(this, event).map(unwrap);
  },

  rawListeners(event) {
    return entriesOf(this, event).slice();
  },

  listenerCount(event, listener) {
    const entries = entriesOf(this, event);
    return listener ? entries.filter((entry) => unwrap(entry) === listener).length : entries.length;
  },

  eventNames() {
    return this._events ? Reflect.ownKeys(this._events) : [];
  },

  setMaxListeners(most) {
    this._maxListeners = requireLimit(most);
    return this;
  },

  getMaxListeners() {
    return this._maxListeners ?? EventEmitter.defaultMaxListeners;
  },
});
EventEmitter.prototype.on = EventEmitter.prototype.addListener;
EventEmitter.prototype.off = EventEmitter.prototype.removeListener;

module.exports = Object.assign(EventEmitter, {
  EventEmitter,
  addAbortListener: (...args) => require('internal/event_promises').addAbortListener(...args),
  captureRejectionSymbol: rejectionSymbol,
  captureRejections: false,
  defaultMaxListeners: 10,
  errorMonitor,
  getEventListeners: (source, event) =>
    source.listeners?.(event) ?? require('internal/event_target').listenersOf(source, event),
  getMaxListeners: (emitter) =>
    (emitter?.getMaxListeners ? emitter.getMaxListeners() : emitter[limitKeyOf(emitter, 'emitter')]),
  listenerCount: (emitter, event) => entriesOf(emitter, event).length,
  on: (...args) => require('internal/event_promises').on(...args),
  once: (...args) => require('internal/event_promises').once(...args),
  setMaxListeners(most = EventEmitter.defaultMaxListeners, ...emitters) {
    requireLimit(most);
    if (emitters.length === 0) EventEmitter.defaultMaxListeners = most;
    for (const emitter of emitters) {
      if (emitter?.setMaxListeners) emitter.setMaxListeners(most);
      else emitter[limitKeyOf(emitter, 'eventTargets')] = most;
    }
  },
});
