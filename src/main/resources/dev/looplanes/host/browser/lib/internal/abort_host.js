'use strict';
// What AbortSignal needs from a page.

exports.ABORTED = 'signal is aborted without reason';
exports.TIMED_OUT = 'signal timed out';
exports.abortLater = (mark, newEvent, delay) => {
  function* calls() {
    for (const signal of mark()) yield* require('internal/event_target').callsFor(signal, newEvent());
  }
  native.queueEvent('abort', 'AbortSignal.timeout', 'USER_VISIBLE', delay, calls());
};
