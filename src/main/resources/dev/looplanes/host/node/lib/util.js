'use strict';
// Helpers between callbacks and promises, and for showing and comparing values.

const { coded, invalidType, requireType } = require('internal/checks');

const { process } = native;
const CUSTOM = Symbol.for('nodejs.util.promisify.custom');
const warnedCodes = new Set();

// Makes the wrapper pass for the original: its name, its length and its other properties.
function imitating(original, wrapper, changes) {
  const descriptors = Object.getOwnPropertyDescriptors(original);
  for (const [key, value] of Object.entries(changes))
    descriptors[key] = { value, configurable: true };
  Object.setPrototypeOf(wrapper, Object.getPrototypeOf(original));
  return Object.defineProperties(wrapper, descriptors);
}

const markPromised = (fn) => Object.defineProperty(fn, CUSTOM, { value: fn, configurable: true });

function promisify(original) {
  const custom = requireType(original, 'original', 'function')[CUSTOM];
  if (custom) return markPromised(requireType(custom, 'util.promisify.custom', 'function'));
  function promised(...values) {
    return new Promise((resolve, reject) => {
      const settle = (error, value) => (error ? reject(error) : resolve(value));
      if (native.kindOf(original.call(this, ...values, settle)) !== 'Promise') return;
      process.emitWarning(
        'Calling promisify on a function that returns a Promise is likely a mistake.',
        'DeprecationWarning',
        'DEP0174',
      );
    });
  }
  return markPromised(imitating(original, promised, {}));
}
promisify.custom = CUSTOM;

function asFailure(reason) {
  if (reason) return reason;
  const message = 'Promise was rejected with falsy value';
  return Object.assign(coded(Error, 'ERR_FALSY_VALUE_REJECTION', message), { reason });
}

function callbackify(original) {
  const { name, length } = requireType(original, 'original', 'function');
  function calledBack(...values) {
    const last = values.pop();
    if (typeof last !== 'function') {
      const { code, message } = invalidType('last', 'of type function', last);
      throw coded(TypeError, code, message.replace('"last"', 'last'));
    }
    const callback = this === undefined ? last : last.bind(this);
    original.apply(this, values).then(
      (value) => process.nextTick(callback, null, value),
      (reason) => process.nextTick(callback, asFailure(reason)),
    );
  }
  const changes = { name: `${name}Callbackified`, length: length + 1 };
  return Object.setPrototypeOf(imitating(original, calledBack, changes), Function.prototype);
}

function deprecate(original, message, code) {
  let hasWarned = false;
  function deprecated(...values) {
    if (!hasWarned && !warnedCodes.has(code) && !process.noDeprecation) {
      hasWarned = true;
      if (code !== undefined) warnedCodes.add(code);
      process.emitWarning(message, 'DeprecationWarning', code);
    }
    return new.target
      ? Reflect.construct(original, values, new.target)
      : original.apply(this, values);
  }
  return imitating(original, deprecated, { name: 'deprecated' });
}

function inherits(child, parent) {
  if (child == null) throw invalidType('ctor', 'of type function', child);
  if (parent == null) throw invalidType('superCtor', 'of type function', parent);
  requireType(parent.prototype, 'superCtor.prototype', 'object');
  Object.defineProperty(child, 'super_', { value: parent, writable: true, configurable: true });
  Object.setPrototypeOf(child.prototype, parent.prototype);
}

function debuglog(section) {
  if (process.env.NODE_DEBUG) native.unsupported(`util.debuglog('${section}') with NODE_DEBUG set`);
  return Object.assign(() => {}, { enabled: false });
}

const inspect = native.newInspect();

module.exports = {
  callbackify,
  debug: debuglog,
  debuglog,
  deprecate,
  format: native.format,
  inherits,
  inspect,
  isDeepStrictEqual(first, second, skipPrototype) {
    if (skipPrototype) native.unsupported('util.isDeepStrictEqual with skipPrototype');
    return require('internal/deep_equal').isDeepEqual(first, second, 'strict');
  },
  promisify,
  stripVTControlCharacters: (text) =>
    requireType(text, 'str', 'string').replace(
      /\x1b(?:\[[\d;?]*[A-Za-z]|\][^\x07\x1b]*(?:\x07|\x1b\\))/g,
      '',
    ),
  // Output is not a terminal, so Node leaves the text plain.
  styleText(format, text, options) {
    if (options?.validateStream === false) native.unsupported('util.styleText without validateStream');
    return requireType(text, 'text', 'string');
  },
  toUSVString: (text) => `${text}`.toWellFormed(),
  get types() {
    return require('util/types');
  },
  get TextDecoder() {
    return require('internal/text_decoder').TextDecoder;
  },
  get TextEncoder() {
    return require('internal/text_encoder').TextEncoder;
  },
};
