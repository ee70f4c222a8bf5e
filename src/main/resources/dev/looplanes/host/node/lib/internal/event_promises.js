'use strict';
// events.once and events.on: events as a promise and as an async iterator.

const { AbortError, requireType } = require('internal/errors');

// Listens on an emitter or an event target, and gives the function that stops listening.
function listen(source, event, listener) {
  const isEmitter = typeof source.on === 'function';
  source[isEmitter ? 'on' : 'addEventListener'](event, listener);
  return () => source[isEmitter ? 'removeListener' : 'removeEventListener'](event, listener);
}

function watch(source, event, signal, onEvent, onFailure) {
  const stops = [listen(source, event, onEvent)];
  if (event !== 'error' && typeof source.on === 'function') stops.push(listen(source, 'error', onFailure));
  if (signal) stops.push(listen(signal, 'abort', () => onFailure(new AbortError(signal))));
  return stops;
}

function nextEvent(source, event, { signal } = {}) {
  if (signal?.aborted) throw new AbortError(signal);
  return new Promise((resolve, reject) => {
    const settleWith = (settle, outcome) => {
      stops.forEach((stop) => stop());
      settle(outcome);
    };
    const stops = watch(source, event, signal,
      (...args) => settleWith(resolve, args), (error) => settleWith(reject, error));
  });
}

exports.once = native.quirks.PLAIN_PROMISE_FROM_ONCE ? nextEvent : async (...args) => nextEvent(...args);

exports.addAbortListener = function addAbortListener(signal, listener) {
  const { unstoppable } = require('internal/event_target');
  requireType(listener, 'listener', 'function');
  if (signal.aborted) native.queueMicrotask(() => listener());
  else signal.addEventListener('abort', listener, { once: true, [unstoppable]: true });
  return { __proto__: null, [Symbol.dispose]: () => signal.removeEventListener('abort', listener) };
};

exports.on = (source, event, options) => exports.iterate(source, event, options, (args) => args);

exports.iterate = function iterate(source, event, { signal, close = [] } = {}, valueOf) {
  if (signal?.aborted) throw new AbortError(signal);
  const END = { value: undefined, done: true };
  const unread = [];
  const readers = [];
  let failure = null;
  let finished = false;

  function finish() {
    finished = true;
    stops.splice(0).forEach((stop) => stop());
    for (const reader of readers.splice(0)) reader.resolve({ ...END });
    return Promise.resolve({ ...END });
  }

  function fail(error) {
    if (readers.length > 0) readers.shift().reject(error);
    else failure = { error };
    finish();
  }

  const stops = watch(source, event, signal, (...args) => {
    const value = valueOf(args);
    if (readers.length > 0) readers.shift().resolve({ value, done: false });
    else unread.push(value);
  }, fail);
  stops.push(...close.map((name) => listen(source, name, finish)));

  return {
    next() {
      if (unread.length > 0) return Promise.resolve({ value: unread.shift(), done: false });
      if (failure) {
        const { error } = failure;
        failure = null;
        return Promise.reject(error);
      }
      return finished ? finish() : new Promise((resolve, reject) => readers.push({ resolve, reject }));
    },
    return: finish,
    throw: fail,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
};
