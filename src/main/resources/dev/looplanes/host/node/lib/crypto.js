'use strict';
// Hashes, derived keys and random values. The forms with a callback run on the thread pool.

const { coded } = require('internal/checks');
const { createHash, createHmac, hash } = require('internal/crypto/hashes');
const { runNow, runOnPool } = require('internal/crypto/jobs');
const { pbkdf2Job, scryptJob } = require('internal/crypto/keys');
const { crypto: webcrypto } = require('internal/web_crypto');

function pbkdf2(password, salt, rounds, length, digest, callback) {
  const name = typeof digest === 'function' ? undefined : digest;
  runOnPool('pbkdf2', pbkdf2Job(password, salt, rounds, length, name), callback);
}

function scrypt(password, salt, length, options, callback) {
  if (callback === undefined) runOnPool('scrypt', scryptJob(password, salt, length), options);
  else runOnPool('scrypt', scryptJob(password, salt, length, options), callback);
}

function timingSafeEqual(first, second) {
  const wrong = [first, second].findIndex((value) => !native.isBytes(value));
  if (wrong >= 0) {
    const types = 'ArrayBuffer, Buffer, TypedArray, or DataView';
    const message = `The "buf${wrong + 1}" argument must be an instance of ${types}.`;
    throw coded(TypeError, 'ERR_INVALID_ARG_TYPE', message);
  }
  if (first.length === second.length) return first.equals(second);
  const message = 'Input buffers must have the same byte length';
  throw coded(RangeError, 'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH', message);
}

module.exports = {
  createHash,
  createHmac,
  hash,
  pbkdf2,
  pbkdf2Sync: (...values) => runNow(pbkdf2Job(...values)),
  scrypt,
  scryptSync: (...values) => runNow(scryptJob(...values)),
  ...require('internal/crypto/random'),
  timingSafeEqual,
  getRandomValues: webcrypto.getRandomValues,
  webcrypto,
};
