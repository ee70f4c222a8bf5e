'use strict';
// What a value really is.

const KINDS = {
  isArgumentsObject: 'Arguments',
  isArrayBufferView: 'Bytes',
  isBigIntObject: 'boxed bigint',
  isBooleanObject: 'boxed boolean',
  isDate: 'Date',
  isGeneratorObject: 'Generator',
  isMap: 'Map',
  isMapIterator: 'MapIterator',
  isNativeError: 'Error',
  isNumberObject: 'boxed number',
  isPromise: 'Promise',
  isRegExp: 'RegExp',
  isSet: 'Set',
  isSetIterator: 'SetIterator',
  isStringObject: 'boxed string',
  isSymbolObject: 'boxed symbol',
  isTypedArray: 'Bytes',
  isUint8Array: 'Bytes',
  isWeakMap: 'WeakMap',
  isWeakSet: 'WeakSet',
};

// A program that tries to make one of these is stopped, so no value is one.
const ABSENT = `AnyArrayBuffer ArrayBuffer BigInt64Array BigUint64Array CryptoKey DataView External
  Float16Array Float32Array Float64Array Int8Array Int16Array Int32Array KeyObject Proxy
  SharedArrayBuffer Uint8ClampedArray Uint16Array Uint32Array`;

for (const [name, kind] of Object.entries(KINDS)) {
  exports[name] = (value) => native.kindOf(value) === kind;
}
for (const name of ABSENT.split(/\s+/)) exports[`is${name}`] = () => false;

const functionTag = (value) => (typeof value === 'function' && value[Symbol.toStringTag]) || '';

exports.isAsyncFunction = (value) => functionTag(value).startsWith('Async');
exports.isGeneratorFunction = (value) => functionTag(value).endsWith('GeneratorFunction');
exports.isBoxedPrimitive = (value) => native.kindOf(value).startsWith('boxed');
exports.isModuleNamespaceObject = (value) =>
  value?.[Symbol.toStringTag] === 'Module' && Object.getPrototypeOf(value) === null;
