'use strict';
// Hashes and keyed hashes.

const { Buffer } = require('buffer');
const { coded, requireBytes, requireType } = require('internal/checks');
const { runNow } = require('internal/crypto/jobs');
const { findEncoding } = require('internal/encodings');

const MILLISECONDS_PER_BYTE = 1.5e-6;
const BYTES_OR_TEXT =
  'of type string or an instance of ArrayBuffer, Buffer, TypedArray, or DataView';
const DATA = 'of type string or an instance of Buffer, TypedArray, or DataView';
const KEY =
  'of type string or an instance of ArrayBuffer, Buffer, TypedArray, DataView, ' +
  'KeyObject, or CryptoKey';

// Each has its name in Java, and the bytes in a block and in a digest.
const algorithm = (name, block, size) => ({ name, block, size });
const ALGORITHMS = {
  __proto__: null,
  md5: algorithm('MD5', 64, 16),
  sha1: algorithm('SHA-1', 64, 20),
  sha224: algorithm('SHA-224', 64, 28),
  sha256: algorithm('SHA-256', 64, 32),
  sha384: algorithm('SHA-384', 128, 48),
  sha512: algorithm('SHA-512', 128, 64),
  'sha512-224': algorithm('SHA-512/224', 128, 28),
  'sha512-256': algorithm('SHA-512/256', 128, 32),
  'sha3-224': algorithm('SHA3-224', 144, 28),
  'sha3-256': algorithm('SHA3-256', 136, 32),
  'sha3-384': algorithm('SHA3-384', 104, 48),
  'sha3-512': algorithm('SHA3-512', 72, 64),
};

// Undefined if Node does not know the name either.
function findAlgorithm(name) {
  const found =
    ALGORITHMS[name.toLowerCase().replace(/^(?:rsa-)?sha2?-?(?=1|224|256|384|512)/, 'sha')];
  if (!found && /blake2|ripemd|rmd|shake|keccak|sm3|rsa|ssl3|md5-|\//i.test(name)) {
    native.unsupported(`the digest ${name}`);
  }
  return found;
}

function requireAlgorithm(name, argument) {
  const found = findAlgorithm(requireType(name, argument, 'string'));
  if (found) return found;
  throw coded(TypeError, 'ERR_CRYPTO_INVALID_DIGEST', `Invalid digest: ${name}`);
}

// Always a copy, since the program may go on to change its own.
function bytesOf(value, name, expected = BYTES_OR_TEXT, encoding = undefined) {
  if (typeof value === 'string') return Buffer.from(value, findEncoding(encoding));
  return Buffer.from(requireBytes(value, name, expected));
}

const finalized = () => coded(Error, 'ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');

class Digester {
  #algorithm;
  #key;
  #parts;

  constructor(algorithm, key, parts = []) {
    this.#algorithm = algorithm;
    this.#key = key;
    this.#parts = parts;
  }

  update(data, encoding) {
    if (this.#parts === undefined) throw finalized();
    const result = bytesOf(data, 'data', DATA, encoding);
    this.#parts.push(runNow({ result, duration: result.length * MILLISECONDS_PER_BYTE }));
    return this;
  }

  copy() {
    if (this.#parts === undefined) throw finalized();
    return new this.constructor(this.#algorithm, this.#key, [...this.#parts]);
  }

  digest(encoding) {
    if (this.#parts === undefined && this.#key === undefined) throw finalized();
    const { name, block } = this.#algorithm;
    const bytes = this.#parts
      ? native.digest(Buffer.concat(this.#parts), name, block, this.#key)
      : Buffer.alloc(0);
    this.#parts = undefined;
    return findEncoding(encoding) ? bytes.toString(encoding) : bytes;
  }
}

class Hash extends Digester {}
class Hmac extends Digester {}

function createHash(name) {
  const found = findAlgorithm(requireType(name, 'algorithm', 'string'));
  if (!found) throw new Error('Digest method not supported');
  return new Hash(found);
}

const createHmac = (name, key, options) =>
  new Hmac(requireAlgorithm(name, 'hmac'), bytesOf(key, 'key', KEY, options?.encoding));

function hash(name, data, output = 'hex') {
  const encoding = typeof output === 'object' ? (output.outputEncoding ?? 'hex') : output;
  return createHash(name).update(data).digest(encoding);
}

module.exports = { Hash, Hmac, bytesOf, createHash, createHmac, hash, requireAlgorithm };
