'use strict';
// gzip and deflate. The streams and the forms with a callback run on the thread pool.

const { Buffer } = require('buffer');
const { invalidType, requireType } = require('internal/checks');
const { Codec } = require('internal/zlib/codec');
const constants = require('internal/zlib/constants');
const { API, CODEC, KIND, Zlib } = require('internal/zlib/stream');

/** @typedef {Record<string, any>} Options */

const KINDS = [
  { Stream: class Deflate extends Zlib {}, format: 'ZLIB', compresses: true },
  { Stream: class Inflate extends Zlib {}, format: 'ZLIB', compresses: false },
  { Stream: class Gzip extends Zlib {}, format: 'GZIP', compresses: true },
  { Stream: class Gunzip extends Zlib {}, format: 'GZIP', compresses: false },
  { Stream: class DeflateRaw extends Zlib {}, format: 'RAW', compresses: true },
  { Stream: class InflateRaw extends Zlib {}, format: 'RAW', compresses: false },
  { Stream: class Unzip extends Zlib {}, format: 'EITHER', compresses: false },
];

/** @param {Options | undefined} options */
function refuseInfo(options) {
  if (options?.info) native.unsupported("zlib's info option");
}

/** @param {Codec} codec @param {any} data */
function runNow(codec, data) {
  if (typeof data !== 'string' && !native.isBytes(data)) {
    throw invalidType('buffer', 'of type string or an instance of Buffer, TypedArray, DataView, or ArrayBuffer', data);
  }
  const input = typeof data === 'string' ? Buffer.from(data) : data;
  const chunks = [];
  let [length, duration] = [0, 0];
  try {
    for (let hasMore = true; hasMore; ) {
      const step = codec.step(input, chunks.length === 0, codec.finishFlush);
      duration += step.duration;
      if (step.error) throw step.error;
      length += step.output.length;
      if (length > codec.maxOutputLength) throw codec.tooLarge();
      chunks.push(step.output);
      hasMore = step.isFull;
    }
  } finally {
    codec.close();
    native.busy(duration);
  }
  return Buffer.concat(chunks);
}

/** @param {Zlib} stream @param {unknown} data @param {Function} callback */
function runOnPool(stream, data, callback) {
  requireType(callback, 'callback', 'function');
  /** @type {unknown[]} */
  const chunks = [];
  let length = 0;
  /** @param {Error} error */
  const fail = (error) => {
    stream.removeAllListeners('end');
    callback(error);
  };
  stream.on('data', (/** @type {{ length: number }} */ chunk) => {
    chunks.push(chunk);
    length += chunk.length;
    if (length <= stream[CODEC].maxOutputLength) return;
    stream.close();
    fail(stream[CODEC].tooLarge());
  });
  stream.on('error', fail);
  stream.on('end', () => {
    stream.close();
    callback(null, Buffer.concat(chunks));
  });
  stream.end(data);
}

/** @type {Record<string, unknown>} */
const zlib = { constants };

for (const { Stream, format, compresses } of KINDS) {
  const kind = { name: Stream.name, format, compresses };
  const call = kind.name[0].toLowerCase() + kind.name.slice(1);
  zlib[kind.name] = Object.defineProperty(Stream, KIND, { value: kind });
  zlib[`create${kind.name}`] = (/** @type {Options} */ options) => new Stream(options);
  zlib[`${call}Sync`] = (/** @type {unknown} */ data, /** @type {Options | undefined} */ options) => {
    refuseInfo(options);
    return runNow(new Codec(kind, options ?? {}), data);
  };
  zlib[call] = (/** @type {unknown} */ data, /** @type {any} */ options, /** @type {Function} */ callback) => {
    const hasOptions = typeof options !== 'function';
    refuseInfo(options);
    const stream = new Stream(hasOptions ? options : undefined);
    stream[API] = `zlib.${call}`;
    runOnPool(stream, data, hasOptions ? callback : options);
  };
}

module.exports = zlib;
