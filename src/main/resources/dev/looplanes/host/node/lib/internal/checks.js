'use strict';
// Checks of numbers and bytes. Node's errors are loaded only when one fails.

const errors = () => require('internal/errors');

function outOfRange(name, range, value) {
  const isLong =
    (typeof value === 'bigint' || Number.isInteger(value)) && Math.abs(Number(value)) > 2 ** 32;
  const shown = native.inspect(value, { numericSeparator: isLong });
  const message = `The value of "${name}" is out of range. It must be ${range}. Received ${shown}`;
  return errors().coded(RangeError, 'ERR_OUT_OF_RANGE', message);
}

function invalidValue(name, value, reason = 'is invalid') {
  const role = name.includes('.') ? 'property' : 'argument';
  const message = `The ${role} '${name}' ${reason}. Received ${native.inspect(value)}`;
  return errors().coded(TypeError, 'ERR_INVALID_ARG_VALUE', message);
}

function requireType(value, name, type) {
  return typeof value === type ? value : errors().requireType(value, name, type);
}

function requireInteger(value, name, least, most, and = '&&') {
  if (!Number.isInteger(requireType(value, name, 'number'))) {
    throw outOfRange(name, 'an integer', value);
  }
  if (value < least || value > most) throw outOfRange(name, `>= ${least} ${and} <= ${most}`, value);
  return value;
}

function requireBytes(value, name, expected = 'an instance of Buffer or Uint8Array') {
  if (!native.isBytes(value)) throw errors().invalidType(name, expected, value);
  return value;
}

// The error for a call that lacks the named arguments.
function missingArguments(...names) {
  const list = names.map((name) => `"${name}"`).join(' and ');
  const message = `The ${list} argument${names.length > 1 ? 's' : ''} must be specified`;
  return errors().coded(TypeError, 'ERR_MISSING_ARGS', message);
}

module.exports = {
  coded: (Kind, code, message) => errors().coded(Kind, code, message),
  invalidType: (name, expected, value) => errors().invalidType(name, expected, value),
  invalidValue,
  missingArguments,
  outOfRange,
  requireBytes,
  requireInteger,
  requireType,
};
