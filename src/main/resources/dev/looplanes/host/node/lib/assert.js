'use strict';
// Assertions: silent when they hold, and an AssertionError when they do not.

const { assertions, noMatch } = require('internal/assert_throws');
const { AssertionError, failure } = require('internal/assertion_error');
const { invalidType, missingArguments } = require('internal/checks');
const { isDeepEqual, isLooselyEqual, isObject } = require('internal/deep_equal');

const { inspect } = native;

function ok(...values) {
  const [value, message] = values;
  if (value) return;
  const [line] = native.callText().split(/\r?\n/);
  const generated =
    values.length === 0
      ? 'No value argument passed to `assert.ok()`'
      : `The expression evaluated to a falsy value:\n\n  ${line}\n`;
  throw failure('==', value, true, message, generated);
}

function fail(message, ...rest) {
  if (rest.length > 0) native.unsupported('assert.fail with more than one argument');
  throw failure('fail', undefined, undefined, message, 'Failed');
}

function ifError(value) {
  if (value == null) return;
  const hasMessage = isObject(value) && typeof value.message === 'string';
  const text = hasMessage ? value.message || value.constructor.name : inspect(value);
  throw failure('ifError', value, null, `ifError got unwanted exception: ${text}`);
}

function comparison(operator, test, wanted) {
  return (...values) => {
    if (values.length < 2) throw missingArguments('actual', 'expected');
    const [actual, expected, message] = values;
    if (test(actual, expected) !== wanted) throw failure(operator, actual, expected, message);
  };
}

const unwantedMatch = (text, pattern) =>
  `The input was expected to not match the regular expression ${inspect(pattern)}. ` +
  `Input:\n\n${inspect(text)}\n`;

function matching(operator, wanted, describe) {
  return (text, pattern, message) => {
    if (!(pattern instanceof RegExp)) throw invalidType('regexp', 'an instance of RegExp', pattern);
    const isText = typeof text === 'string';
    if (isText && pattern.test(text) === wanted) return;
    const generated = isText
      ? describe(text, pattern)
      : 'The "string" argument must be of type string. ' +
        `Received type ${typeof text} (${inspect(text)})`;
    throw failure(operator, text, pattern, message, generated);
  };
}

const isDeepLoose = (actual, expected) => isDeepEqual(actual, expected, 'loose');
const isDeepStrict = (actual, expected) => isDeepEqual(actual, expected, 'strict');

const members = {
  AssertionError,
  ok,
  fail,
  equal: comparison('==', isLooselyEqual, true),
  notEqual: comparison('!=', isLooselyEqual, false),
  deepEqual: comparison('deepEqual', isDeepLoose, true),
  notDeepEqual: comparison('notDeepEqual', isDeepLoose, false),
  deepStrictEqual: comparison('deepStrictEqual', isDeepStrict, true),
  notDeepStrictEqual: comparison('notDeepStrictEqual', isDeepStrict, false),
  strictEqual: comparison('strictEqual', Object.is, true),
  notStrictEqual: comparison('notStrictEqual', Object.is, false),
  match: matching('match', true, noMatch),
  doesNotMatch: matching('doesNotMatch', false, unwantedMatch),
  ...assertions,
  ifError,
  strict,
};

function strict(...values) {
  ok(...values);
}

for (const flavour of [ok, strict]) {
  Object.assign(flavour, members);
}
Object.assign(strict, {
  equal: members.strictEqual,
  notEqual: members.notStrictEqual,
  deepEqual: members.deepStrictEqual,
  notDeepEqual: members.notDeepStrictEqual,
});

module.exports = ok;
