'use strict';
// What AbortSignal needs from its runtime. A page has a module of its own by this name.

exports.ABORTED = 'This operation was aborted';
exports.TIMED_OUT = 'The operation was aborted due to timeout';
exports.abortLater = (abort, delay) => native.setTimeout(abort, delay).unref();
