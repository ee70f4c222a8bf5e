'use strict';
// The jobs that derive a key from a password. A key's bytes are worked out when first read.

const { coded, requireInteger } = require('internal/checks');
const { bytesOf, requireAlgorithm } = require('internal/crypto/hashes');

const INT_MAX = 2 ** 31 - 1;
const SCRYPT_BLOCK = 128;
const SCRYPT_MEMORY = 32 * 2 ** 20;

// In milliseconds: 100,000 rounds of SHA-512 take 80, and scrypt with its defaults 50.
const SET_UP = 0.05;
const ROUND_PER_BLOCK_BYTE = 80 / 100_000 / 128;
const SCRYPT_STEP = 50 / (16384 * 8);

function pbkdf2Job(password, salt, rounds, length, digest) {
  const { name, block, size } = requireAlgorithm(digest, 'digest');
  const [secret, seasoning] = [bytesOf(password, 'password'), bytesOf(salt, 'salt')];
  requireInteger(rounds, 'iterations', 1, INT_MAX);
  requireInteger(length, 'keylen', 0, INT_MAX);
  return {
    result: native.pbkdf2(secret, name, block, seasoning, length, rounds),
    duration: Math.max(SET_UP, rounds * Math.ceil(length / size) * block * ROUND_PER_BLOCK_BYTE),
  };
}

const invalidScrypt = (detail) =>
  coded(RangeError, 'ERR_CRYPTO_INVALID_SCRYPT_PARAMS', `Invalid scrypt params${detail}`);

function scryptJob(password, salt, length, options = {}) {
  const [secret, seasoning] = [bytesOf(password, 'password'), bytesOf(salt, 'salt')];
  requireInteger(length, 'keylen', 0, INT_MAX);
  const option = (letter, word, fallback) =>
    requireInteger(options[letter] ?? options[word] ?? 0, letter, 0, 2 ** 32 - 1) || fallback;
  const cost = option('N', 'cost', 16384);
  const blockSize = option('r', 'blockSize', 8);
  const lanes = option('p', 'parallelization', 1);
  if (cost < 2 || (cost & (cost - 1)) !== 0) throw invalidScrypt('');
  const memory = SCRYPT_BLOCK * blockSize * (cost + 2 + lanes);
  if (memory > (options.maxmem || SCRYPT_MEMORY) || cost >= 2 ** (16 * blockSize)) {
    throw invalidScrypt(': error:030000AC:digital envelope routines::memory limit exceeded');
  }
  return {
    result: native.scrypt(secret, seasoning, length, cost, blockSize, lanes),
    duration: Math.max(SET_UP, cost * blockSize * lanes * SCRYPT_STEP),
  };
}

module.exports = { pbkdf2Job, scryptJob };
