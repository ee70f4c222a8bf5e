'use strict';
// The assertions about what a function throws or a promise rejects with.

const { describe, failure } = require('internal/assertion_error');
const { coded, invalidType, invalidValue, requireType } = require('internal/checks');
const { isDeepEqual, isObject } = require('internal/deep_equal');

const { inspect } = native;
const NOUNS = {
  throws: 'exception',
  doesNotThrow: 'exception',
  rejects: 'rejection',
  doesNotReject: 'rejection',
};

const noMatch = (text, pattern) =>
  `The input did not match the regular expression ${inspect(pattern)}. ` +
  `Input:\n\n${inspect(text)}\n`;
const ending = (message) => (message ? `: ${message}` : '.');
const isErrorClass = (type) => type === Error || type.prototype instanceof Error;
const isInstance = (error, type) => type.prototype !== undefined && error instanceof type;
const fits = (value, wanted) =>
  typeof value === 'string' && wanted instanceof RegExp && wanted.test(value);
const deepDifference = (actual, expected) =>
  describe({ actual, expected, operator: 'deepStrictEqual' });

class Comparison {}

function objectionOfProperties(error, expected) {
  if (!isObject(error)) return deepDifference(error, expected);
  const keys = Object.keys(expected).concat(expected instanceof Error ? ['name', 'message'] : []);
  if (keys.length === 0) throw invalidValue('error', expected, 'may not be an empty object');
  const [found, wanted] = [new Comparison(), new Comparison()];
  for (const key of keys) {
    if (key in error) found[key] = error[key];
    wanted[key] = fits(error[key], expected[key]) ? error[key] : expected[key];
  }
  return isDeepEqual(found, wanted, 'strict') ? undefined : deepDifference(found, wanted);
}

function objectionOfFunction(error, expected) {
  if (isInstance(error, expected)) return undefined;
  const isError = error instanceof Error;
  if (isErrorClass(expected)) {
    const received = isError ? error.constructor.name : inspect(error, { depth: -1 });
    const detail = isError && error.message ? `\n\nError message:\n\n${error.message}` : '';
    const wish = `The error is expected to be an instance of "${expected.name}".`;
    return `${wish} Received "${received}"${detail}`;
  }
  const verdict = expected.call({}, error);
  if (verdict === true) return undefined;
  const subject = `The ${expected.name && `"${expected.name}" `}validation function`;
  const detail = isError ? `\n\nCaught error:\n\n${error}` : '';
  return `${subject} is expected to return "true". Received ${inspect(verdict)}${detail}`;
}

// Why the error is not the expected one, if it is not.
function objection(error, expected) {
  if (typeof expected === 'function') return objectionOfFunction(error, expected);
  if (!(expected instanceof RegExp)) return objectionOfProperties(error, expected);
  return expected.test(String(error)) ? undefined : noMatch(String(error), expected);
}

function refuseAmbiguous(error, message) {
  if ((isObject(error) ? error.message : error) !== message) return;
  const subject = `The error ${isObject(error) ? 'message ' : ''}"${message}"`;
  const text = `The "error/message" argument is ambiguous. ${subject} is identical to the message.`;
  throw coded(TypeError, 'ERR_AMBIGUOUS_ARGUMENT', text);
}

// The outcome is `{ error }`, or undefined if all went well.
function expectError(operator, outcome, expected, message) {
  if (typeof expected === 'string' && message === undefined) {
    if (outcome) refuseAmbiguous(outcome.error, expected);
    return expectError(operator, outcome, undefined, expected);
  }
  if (expected != null && Object(expected) !== expected) {
    const types = 'of type function or an instance of Error, RegExp, or Object';
    throw invalidType('error', types, expected);
  }
  if (!outcome) {
    const name = expected?.name ? ` (${expected.name})` : '';
    const text = `Missing expected ${NOUNS[operator]}${name}${ending(message)}`;
    throw failure(operator, undefined, expected, text);
  }
  const reason = expected == null ? undefined : objection(outcome.error, expected);
  if (reason !== undefined) throw failure(operator, outcome.error, expected, message, reason);
}

function isMeant(error, expected) {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected !== 'function') {
    throw invalidType('expected', 'of type function or an instance of RegExp', expected);
  }
  return isInstance(error, expected) || (!isErrorClass(expected) && expected(error) === true);
}

function expectNoError(operator, outcome, expected, message) {
  if (!outcome) return;
  if (typeof expected === 'string') expectNoError(operator, outcome, undefined, expected);
  const { error } = outcome;
  if (expected && !isMeant(error, expected)) throw error;
  const heading = `Got unwanted ${NOUNS[operator]}${ending(message)}`;
  throw failure(operator, error, expected, `${heading}\nActual message: "${error?.message}"`);
}

function outcomeOf(action) {
  requireType(action, 'fn', 'function');
  try {
    action();
    return undefined;
  } catch (error) {
    return { error };
  }
}

async function laterOutcomeOf(source) {
  const isFunction = typeof source === 'function';
  const promise = isFunction ? source() : source;
  if (typeof promise?.then !== 'function' || typeof promise.catch !== 'function') {
    const error = invalidType('promiseFn', 'of type function or an instance of Promise', promise);
    if (!isFunction) throw error;
    const got = error.message.replace(/^.*?Received (?:an )?/, '');
    const text =
      'Expected instance of Promise to be returned from the "promiseFn" function ' +
      `but got ${got}.`;
    throw coded(TypeError, 'ERR_INVALID_RETURN_VALUE', text);
  }
  try {
    await promise;
    return undefined;
  } catch (error) {
    return { error };
  }
}

const assertions = {
  throws(action, expected, message) {
    expectError('throws', outcomeOf(action), expected, message);
  },
  doesNotThrow(action, expected, message) {
    expectNoError('doesNotThrow', outcomeOf(action), expected, message);
  },
  async rejects(source, expected, message) {
    expectError('rejects', await laterOutcomeOf(source), expected, message);
  },
  async doesNotReject(source, expected, message) {
    expectNoError('doesNotReject', await laterOutcomeOf(source), expected, message);
  },
};

module.exports = { assertions, noMatch };
