'use strict';
// What AbortSignal needs from a page.

exports.ABORTED = 'signal is aborted without reason';
exports.TIMED_OUT = 'signal timed out';
exports.abortLater = (abort, delay) =>
  native.queueTask('TIMEOUT', '', 'AbortSignal.timeout', 'USER_VISIBLE', delay, abort);
