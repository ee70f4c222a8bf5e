'use strict';
// What AbortSignal needs from its runtime. A page has a module of its own by this name.

exports.ABORTED = 'This operation was aborted';
exports.TIMED_OUT = 'The operation was aborted due to timeout';
exports.abortLater = (mark, newEvent, delay) => native.setTimeout(function abortOnTimeout() {
  for (const signal of mark()) signal.dispatchEvent(newEvent());
}, delay).unref();
