'use strict';
// Node's errors with a code, and the checks that throw them.

const isWordedOtherwise = (code) =>
  native.quirks.TEXT_OF_NODE_10 || (native.quirks.TEXT_OF_NODE_18 && code !== 'ERR_INVALID_ARG_TYPE');

function coded(Kind, code, message) {
  // These are the checks of arguments, which Node has often reworded.
  if (Kind !== Error && isWordedOtherwise(code)) native.note('WORDING_OF_NODE_24');
  const error = new Kind(message);
  error.stack = `${error.name} [${code}]${error.stack.slice(error.name.length)}`;
  error.code = code;
  return error;
}

function received(value) {
  if (value == null) return `Received ${value}`;
  if (typeof value === 'function') return `Received function ${value.name}`;
  if (typeof value === 'object') {
    const type = value.constructor?.name;
    return `Received ${type ? `an instance of ${type}` : native.inspect(value, { depth: -1 })}`;
  }
  const short = typeof value === 'string' && value.length > 28 ? `${value.slice(0, 25)}...` : value;
  return `Received type ${typeof value} (${native.inspect(short)})`;
}

function invalidType(name, expected, value) {
  const role = name.includes('.') ? 'property' : 'argument';
  const message = `The "${name}" ${role} must be ${expected}. ${received(value)}`;
  return coded(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

function requireType(value, name, type) {
  if (typeof value !== type) throw invalidType(name, `of type ${type}`, value);
  return value;
}

class AbortError extends Error {
  constructor(signal) {
    super('The operation was aborted', signal && { cause: signal.reason });
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
}

class UnhandledPromiseRejection extends Error {}

function unhandledRejection(reason, text) {
  const error = new UnhandledPromiseRejection(
    'This error originated either by throwing inside of an async function without a catch block, ' +
      'or by rejecting a promise which was not handled with .catch(). ' +
      `The promise rejected with the reason "${text}".`,
  );
  error.code = 'ERR_UNHANDLED_REJECTION';
  error.name = 'UnhandledPromiseRejection';
  return error;
}

module.exports = { AbortError, coded, invalidType, requireType, unhandledRejection };
