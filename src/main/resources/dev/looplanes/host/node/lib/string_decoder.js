'use strict';
// Turns chunks of bytes into text, holding back a character that is split between two of them.

const { Buffer } = require('buffer');
const { requireBytes } = require('internal/checks');
const { encodingOf, unfinished } = require('internal/encodings');

class StringDecoder {
  #held = Buffer.alloc(0);

  constructor(encoding) {
    this.encoding = encodingOf(encoding);
  }

  write(chunk) {
    if (typeof chunk === 'string') return chunk;
    requireBytes(chunk, 'buf', 'an instance of Buffer, TypedArray, or DataView');
    const bytes = this.#held.length === 0 ? chunk : Buffer.concat([this.#held, chunk]);
    // Node lets a UTF-16 unit go as soon as a lone byte completes it, even half a surrogate pair.
    const isLetGo = this.encoding === 'utf16le' && this.#held.length === 1 && chunk.length === 1;
    const end = bytes.length - (isLetGo ? 0 : unfinished(bytes, bytes.length, this.encoding));
    this.#held = Buffer.from(bytes.subarray(end));
    return bytes.toString(this.encoding, 0, end);
  }

  end(chunk) {
    const text = chunk === undefined ? '' : this.write(chunk);
    const rest = this.#held.toString(this.encoding);
    this.#held = Buffer.alloc(0);
    return text + rest;
  }
}

module.exports = { StringDecoder };
