'use strict';
// The window's own members, and the stages of loading.

const events = require('internal/event_target');

class Window extends events.EventTarget {
  get [Symbol.toStringTag]() { return 'Window'; }
}
events.defineHandlers(Window.prototype, 'globalThis');
Object.setPrototypeOf(globalThis, Window.prototype);

const performance = { now: () => native.now(), timeOrigin: native.timeOrigin };
for (const name of 'clearMarks clearMeasures getEntries getEntriesByName getEntriesByType mark measure'.split(' ')) {
  performance[name] = (...args) => require('internal/performance_entries').methods[name](...args);
}

Object.assign(globalThis, {
  alert: (...given) => native.print(`${given.length > 0 ? given[0] : ''}\n`),
  parent: globalThis,
  performance,
  self: globalThis,
  postMessage: (...args) => require('messages').postToWindow(...args),
  reportError: (error) => events.runAtOnce(require('errors').uncaught(error)),
});
Object.defineProperties(globalThis, {
  Window: { value: Window, configurable: true, writable: true },
  top: { get: () => globalThis },
  window: { get: () => globalThis },
  event: {
    configurable: true,
    get: events.currentEvent,
    set: (value) => Object.defineProperty(globalThis, 'event', { value, writable: true }),
  },
});
// These turn whatever a `var` of their name is given into a string.
for (const name of ['name', 'status']) {
  let text = '';
  Object.defineProperty(globalThis, name, { configurable: true, get: () => text, set: (given) => { text = `${given}`; } });
}

exports.readyState = 'loading';
exports.isHidden = false;

// Set by the document, if the program ever asks for that.
exports.document = null;

function* fire(target, type, bubbles = false) {
  if (target) yield* events.callsFor(target, new events.Event(type, { bubbles, [events.trusted]: true }));
}

function* reach(state) {
  if (exports.readyState === state) return;
  exports.readyState = state;
  yield* fire(exports.document, 'readystatechange');
}

function* finishParsing() {
  yield* reach('interactive');
  yield* fire(exports.document ?? globalThis, 'DOMContentLoaded', true);
}

function* finishLoading() {
  yield* reach('complete');
  yield* fire(globalThis, 'load');
  yield* fire(globalThis, 'pageshow');
}

// A classic script runs while the page is parsed, and a module once it has been.
exports.beginLoading = (isModule) => {
  if (isModule) exports.readyState = 'interactive';
  native.queueEvent('DOMContentLoaded', '', 'LOADING', 0, finishParsing());
  native.queueEvent('load', '', 'LOADING', 0, finishLoading());
};
