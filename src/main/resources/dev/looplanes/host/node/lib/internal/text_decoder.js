'use strict';
// TextDecoder, for UTF-8 in Buffers.

const { Buffer, isUtf8 } = require('buffer');
const { coded } = require('internal/checks');
const { unfinished } = require('internal/encodings');

const NOTHING = Buffer.alloc(0);

class TextDecoder {
  #held = NOTHING;
  #isAtStart = true;

  constructor(label = 'utf-8', options = undefined) {
    if (!/^utf-?8$/i.test(label)) native.unsupported(`TextDecoder for ${label}`);
    this.encoding = 'utf-8';
    this.fatal = Boolean(options?.fatal);
    this.ignoreBOM = Boolean(options?.ignoreBOM);
  }

  decode(input = NOTHING, options = undefined) {
    if (!native.isBytes(input)) {
      const types = 'SharedArrayBuffer, ArrayBuffer or ArrayBufferView';
      const message = `The "list" argument must be an instance of ${types}.`;
      throw coded(TypeError, 'ERR_INVALID_ARG_TYPE', message);
    }
    const bytes = Buffer.concat([this.#held, input]);
    const end = bytes.length - (options?.stream ? unfinished(bytes, bytes.length, 'utf8') : 0);
    const whole = bytes.subarray(0, end);
    const dropsMark = this.#isAtStart && !this.ignoreBOM;
    this.#held = bytes.subarray(end);
    this.#isAtStart = !options?.stream || (this.#isAtStart && end === 0);
    if (this.fatal && !isUtf8(whole)) {
      const message = 'The encoded data was not valid for encoding utf-8';
      throw coded(TypeError, 'ERR_ENCODING_INVALID_ENCODED_DATA', message);
    }
    return dropsMark ? whole.toString().replace(/^\ufeff/, '') : whole.toString();
  }
}

module.exports = { TextDecoder };
