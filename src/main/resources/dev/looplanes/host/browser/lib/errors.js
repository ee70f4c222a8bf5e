'use strict';
// The events by which a page hears of its errors. What no listener cancels goes to the console.

const { callsFor, eventClass, trusted } = require('internal/event_target');

const ErrorEvent = eventClass('ErrorEvent', { message: '', filename: '', lineno: 0, colno: 0, error: undefined });
const PromiseRejectionEvent = eventClass('PromiseRejectionEvent', { promise: undefined, reason: undefined });

let isReporting = false;

function* uncaught(error) {
  // A throw from an error listener fires no event, or there would be no end to them.
  if (isReporting) return native.logUncaught(error);
  const event = new ErrorEvent('error', { ...native.factsOf(error), error, cancelable: true, [trusted]: true });
  isReporting = true;
  yield* callsFor(globalThis, event);
  isReporting = false;
  if (!event.defaultPrevented) native.logUncaught(error);
}

function* rejection(type, promise, reason) {
  const cancelable = type === 'unhandledrejection';
  const event = new PromiseRejectionEvent(type, { promise, reason, cancelable, [trusted]: true });
  yield* callsFor(globalThis, event);
  if (cancelable && !event.defaultPrevented) {
    yield { callback: type, type, run: () => native.logUncaught(reason, promise) };
  }
}

module.exports = { ErrorEvent, PromiseRejectionEvent, rejection, uncaught };
