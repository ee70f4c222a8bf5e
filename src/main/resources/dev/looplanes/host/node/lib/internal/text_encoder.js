'use strict';
// TextEncoder, and the plain array of bytes that it gives: a Buffer without Node's additions.

const { Buffer } = require('buffer');

const INSPECT = Symbol.for('nodejs.util.inspect.custom');
const SHARED_WITH_BUFFER = `at BYTES_PER_ELEMENT byteLength copyWithin entries every find findIndex findLast
  findLastIndex forEach join keys length reduce reduceRight reverse set some sort subarray values`;

const bytesOf = (buffer) => Object.setPrototypeOf(buffer, Uint8Array.prototype);

class Uint8Array {
  constructor() {
    native.unsupported('Uint8Array');
  }

  slice(start, end) {
    return bytesOf(Buffer.from(this.subarray(start, end)));
  }

  toString() {
    return this.join();
  }

  [INSPECT](depth, options) {
    const label = `Uint8Array(${this.length}) `;
    return label + native.inspect([...this], { ...options, breakLength: options.breakLength - label.length });
  }
}
for (const key of [...SHARED_WITH_BUFFER.split(/\s+/), Symbol.iterator, Symbol.toStringTag]) {
  Object.defineProperty(Uint8Array.prototype, key, Object.getOwnPropertyDescriptor(Buffer.prototype, key));
}
native.refuse(Uint8Array.prototype, 'Uint8Array.prototype');

class TextEncoder {
  get encoding() {
    return 'utf-8';
  }

  encode(text = '') {
    return bytesOf(Buffer.from(`${text}`));
  }
}

module.exports = { TextEncoder };
