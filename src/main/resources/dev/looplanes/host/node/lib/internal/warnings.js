'use strict';
// process.emitWarning: standard error and the 'warning' event get a warning from a tick.

const { process } = native;
const { invalidType } = require('internal/errors');
let hinted = false;

function print(warning) {
  const code = warning.code ? `[${warning.code}] ` : '';
  const lines = [`(node:${process.pid}) ${code}${warning.name}: ${warning.message}`];
  if (typeof warning.detail === 'string') lines.push(warning.detail);
  if (!hinted) {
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
