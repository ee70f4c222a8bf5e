'use strict';
// AssertionError, and the message that it writes when two values fail a comparison.

const { invalidType } = require('internal/checks');
const { isObject } = require('internal/deep_equal');

const SHORT_PAIR = 12;
const SHORT_VALUE = 5;
const LINE_WIDTH = 80;
const LEGEND = '+ actual - expected';
const SPREAD_OUT = {
  compact: false,
  customInspect: false,
  depth: 1000,
  getters: true,
  maxArrayLength: Infinity,
  sorted: true,
};

const show = (value) => native.inspect(value, SPREAD_OUT);
const isReference = (value) => Object(value) === value;

// A mark under the first character in which two short strings differ.
function caret(first, second) {
  if (first.length + second.length > LINE_WIDTH) return '';
  const at = first.split('').findIndex((character, index) => character !== second[index]);
  return at < 3 ? '' : `\n${' '.repeat(at + 2)}^`;
}

function difference(actual, expected, heading) {
  const [first, second] = [show(actual), show(expected)];
  const isOneLine = !first.includes('\n') && !second.includes('\n');
  if (isOneLine && !(isObject(actual) && isObject(expected))) {
    const strings = [actual, expected].filter((value) => typeof value === 'string').length;
    const isShort = first.length + second.length - 2 * strings <= SHORT_PAIR;
    if (isShort && !(actual === 0 && expected === 0))
      return `${heading}\n\n${first} !== ${second}\n`;
    const mark = strings === 2 ? caret(first, second) : '';
    return `${heading}\n${LEGEND}\n\n+ ${first}\n- ${second}${mark}\n`;
  }
  if (first === second)
    return `Values have same structure but are not reference-equal:\n\n${first}\n`;
  const { lineDiff } = require('internal/line_diff');
  const { text, hasSkipped } = lineDiff(first.split('\n'), second.split('\n'), isObject(actual));
  return `${heading}\n${LEGEND}${hasSkipped ? '\n... Skipped lines' : ''}\n\n${text}\n`;
}

function sameness(value, heading) {
  const text = show(value);
  if (text.includes('\n')) return `${heading}\n\n${text}\n`;
  return `${heading}${text.length > SHORT_VALUE ? '\n\n' : ' '}${text}`;
}

function looseComparison(actual, expected, not) {
  const [first, second] = [show(actual), show(expected)];
  if (not && first === second)
    return `Expected "actual" not to be loosely deep-equal to:\n\n${first}`;
  const heading = `Expected values ${not}to be loosely deep-equal:`;
  return [heading, first, `should ${not}loosely deep-equal`, second].join('\n\n');
}

// A message of the program's replaces all but a strict comparison's difference.
function describe({ actual, expected, operator, message }) {
  const heading = (standard) => (message == null ? standard : `${message}`);
  if (operator === 'deepStrictEqual') {
    return difference(actual, expected, heading('Expected values to be strictly deep-equal:'));
  }
  if (operator === 'strictEqual') {
    const standard =
      isReference(actual) && isReference(expected)
        ? 'Expected "actual" to be reference-equal to "expected":'
        : 'Expected values to be strictly equal:';
    return difference(actual, expected, heading(standard));
  }
  if (message != null) return `${message}`;
  switch (operator) {
    case 'notStrictEqual':
      return isReference(actual)
        ? sameness(actual, 'Expected "actual" not to be reference-equal to "expected":')
        : sameness(actual, 'Expected "actual" to be strictly unequal to:');
    case 'notDeepStrictEqual':
      return sameness(actual, 'Expected "actual" not to be strictly deep-equal to:');
    case 'deepEqual':
      return looseComparison(actual, expected, '');
    case 'notDeepEqual':
      return looseComparison(actual, expected, 'not ');
    default:
      return `${show(actual)} ${operator} ${show(expected)}`;
  }
}

class AssertionError extends Error {
  constructor(options) {
    if (!isObject(options)) throw invalidType('options', 'of type object', options);
    super(describe(options));
    const { actual, expected, operator, message } = options;
    this.generatedMessage = !message;
    if (!message && (native.quirks.TEXT_OF_NODE_18 || native.quirks.TEXT_OF_NODE_10)) native.note('WORDING_OF_NODE_24');
    // The first line of the stack is fixed when it is first read.
    Object.defineProperty(this, 'name', {
      value: 'AssertionError [ERR_ASSERTION]',
      writable: true,
      configurable: true,
    });
    Error.captureStackTrace(this, new.target);
    void this.stack;
    this.name = 'AssertionError';
    Object.assign(this, { code: 'ERR_ASSERTION', actual, expected, operator, diff: 'simple' });
  }

  toString() {
    return `${this.name} [${this.code}]: ${this.message}`;
  }

  // The message already shows the two values in full.
  [Symbol.for('nodejs.util.inspect.custom')](depth, options, inspect) {
    return inspect(this, { ...options, customInspect: false, depth: 0 });
  }
}

// The error for a failed assertion: the program's own, or one with its message or else ours.
function failure(operator, actual, expected, message, generated) {
  if (message instanceof Error) return message;
  const error = new AssertionError({ actual, expected, operator, message: message ?? generated });
  error.generatedMessage = message == null;
  return error;
}

module.exports = { AssertionError, describe, failure };
