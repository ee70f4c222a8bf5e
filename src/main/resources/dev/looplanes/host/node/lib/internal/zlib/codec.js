'use strict';
// One compression or decompression, a step at a time. A step is what one trip to the pool does.

const { coded, outOfRange, requireType } = require('internal/checks');
const constants = require('internal/zlib/constants');

const { Z_NO_FLUSH, Z_PARTIAL_FLUSH, Z_FINISH, Z_BLOCK } = constants;
const LARGEST_CHUNK = 2 ** 24;
const ONLY_THE_DEFAULT = { windowBits: 15, memLevel: 8, strategy: 0, dictionary: undefined };

// In milliseconds. The compressed side stands for how hard the data is.
const SET_UP = 0.05;
const DEFLATING = { perRead: 4e-6, perWritten: 20e-6 };
const INFLATING = { perRead: 1e-6, perWritten: 1e-6 };

/**
 * @typedef {{ name: string, format: string, compresses: boolean }} Kind
 * @typedef {{ length: number }} Bytes
 * @typedef {{ output: Bytes, duration: number, isFull: boolean, hasJunk: boolean, error?: Error }} Step
 */

/** @param {Record<string, any>} options @param {string} key @param {number} least @param {number} most @param {number} fallback */
function numberIn(options, key, least, most, fallback) {
  const [name, value] = [`options.${key}`, options[key]];
  if (value === undefined || Number.isNaN(value)) return fallback;
  if (!Number.isFinite(requireType(value, name, 'number'))) throw outOfRange(name, 'a finite number', value);
  if (value < least || value > most) {
    throw outOfRange(name, most === Infinity ? `>= ${least}` : `>= ${least} and <= ${most}`, value);
  }
  return Math.trunc(value);
}

/** @param {string} message @param {'Z_NEED_DICT' | 'Z_DATA_ERROR' | 'Z_BUF_ERROR'} code */
const zlibError = (message, code) => Object.assign(new Error(message), { errno: constants[code], code });

class Codec {
  #handle;
  #speed;
  #chunkSize;
  #room;
  #unread = 0;
  bytesRead = 0;

  /** @param {Kind} kind @param {Record<string, any>} options */
  constructor({ format, compresses }, options) {
    for (const [key, usual] of Object.entries(ONLY_THE_DEFAULT)) {
      if ((options[key] ?? usual) !== usual) native.unsupported(`zlib's ${key} option`);
    }
    const level = numberIn(options, 'level', -1, 9, -1);
    this.#chunkSize = numberIn(options, 'chunkSize', constants.Z_MIN_CHUNK, Infinity, constants.Z_DEFAULT_CHUNK);
    if (this.#chunkSize > LARGEST_CHUNK) native.unsupported("zlib's chunkSize option above 16 MB");
    this.flush = numberIn(options, 'flush', Z_NO_FLUSH, Z_BLOCK, Z_NO_FLUSH);
    this.finishFlush = numberIn(options, 'finishFlush', Z_NO_FLUSH, Z_BLOCK, Z_FINISH);
    this.maxOutputLength = numberIn(options, 'maxOutputLength', 1, Number.MAX_SAFE_INTEGER, Infinity);
    this.#room = this.#chunkSize;
    this.#speed = compresses ? DEFLATING : INFLATING;
    this.#handle = native.newCodec(format, compresses ? level : undefined);
    if (compresses) native.note('COMPRESSED_BYTES');
  }

  /**
   * Fills what is left of the output buffer. If that is full, the same chunk needs another step.
   * @param {Bytes} chunk @param {boolean} isNew @param {number} flush @returns {Step}
   */
  step(chunk, isNew, flush) {
    if (flush === Z_PARTIAL_FLUSH || flush === Z_BLOCK) native.unsupported("zlib's Z_PARTIAL_FLUSH and Z_BLOCK");
    const { output = [], unread = 0, hasEnded, fault } = native.runCodec(this.#handle, chunk, isNew, flush, this.#room);
    const read = this.#unread + (isNew ? chunk.length : 0) - unread;
    const isFull = output.length === this.#room;
    this.#unread = unread;
    this.#room = isFull ? this.#chunkSize : this.#room - output.length;
    this.bytesRead += read;

    let error;
    if (fault) error = zlibError(fault, fault === 'Missing dictionary' ? 'Z_NEED_DICT' : 'Z_DATA_ERROR');
    else if (flush === Z_FINISH && !hasEnded && !isFull) error = zlibError('unexpected end of file', 'Z_BUF_ERROR');
    const duration = SET_UP + read * this.#speed.perRead + output.length * this.#speed.perWritten;
    return { output, duration, isFull, hasJunk: hasEnded && unread > 0, error };
  }

  tooLarge() {
    const message = `Cannot create a Buffer larger than ${this.maxOutputLength} bytes`;
    return coded(RangeError, 'ERR_BUFFER_TOO_LARGE', message);
  }

  close() {
    native.closeCodec(this.#handle);
  }
}

module.exports = { Codec };
