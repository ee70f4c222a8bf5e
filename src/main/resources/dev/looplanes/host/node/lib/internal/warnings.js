'use strict';
// process.emitWarning: standard error and the 'warning' event get a warning from a tick.

const { process } = native;
const { invalidType } = require('internal/errors');
let hinted = false;

function print(warning) {
  const code = warning.code ? `[${warning.code}] ` : '';
  const lines = [`(node:${process.pid}) ${code}${warning.name}: ${warning.message}`];
  if (typeof warning.detail === 'string') lines.push(warning.detail);
  if (!hinted && !native.quirks.TERSE_REPORTS) {
    const flag = warning.name === 'DeprecationWarning' ? 'deprecation' : 'warnings';
    lines.push(`(Use \`node --trace-${flag} ...\` to show where the warning was created)`);
  }
  hinted = true;
  native.write(2, `${lines.join('\n')}\n`);
}

function toWarning(message, options) {
  const warning = new Error(message);
  warning.name = options.type || 'Warning';
  if (options.code !== undefined) warning.code = options.code;
  if (options.detail !== undefined) warning.detail = options.detail;
  return warning;
}

exports.emitWarning = function emitWarning(given, type, code) {
  if (typeof given !== 'string' && !(given instanceof Error)) {
    throw invalidType('warning', 'of type string or an instance of Error', given);
  }
  const options = typeof type === 'object' && type !== null ? type : { type, code };
  const warning = typeof given === 'string' ? toWarning(given, options) : given;
  process.nextTick(function deliverWarning() {
    print(warning);
    process.emit('warning', warning);
  });
};

let deprecated = false;

// For the releases in which an unhandled rejection is not fatal.
exports.warnOfRejection = function warnOfRejection(reason, id) {
  const type = 'UnhandledPromiseRejectionWarning';
  exports.emitWarning(reason instanceof Error ? reason.stack : native.format(reason), type);
  exports.emitWarning('Unhandled promise rejection. This error originated either by throwing inside of an async '
    + 'function without a catch block, or by rejecting a promise which was not handled with .catch(). '
    + `(rejection id: ${id})`, type);
  if (deprecated) return;
  deprecated = true;
  exports.emitWarning('Unhandled promise rejections are deprecated. In the future, promise rejections that are not '
    + 'handled will terminate the Node.js process with a non-zero exit code.', 'DeprecationWarning', 'DEP0018');
};
