'use strict';
// Random bytes, numbers and ids. They are seeded, so every run of a program gets the same ones.

const { Buffer } = require('buffer');
const checks = require('internal/checks');
const { runNow, runOnPool } = require('internal/crypto/jobs');

const { requireInteger, requireType } = checks;
const TRIP = 0.05;
const MILLISECONDS_PER_BYTE = 5e-7;
const INT_BYTES = 6;
const INTS_PER_REFILL = 1024;
const WIDEST_RANGE = 2 ** (8 * INT_BYTES) - 1;

const draw = (size) => native.randomize(Buffer.alloc(size));

function fillJob(bytes, offset = 0, size = bytes?.length - offset) {
  checks.requireBytes(bytes, 'buf', 'an instance of ArrayBuffer or ArrayBufferView');
  requireInteger(offset, 'offset', 0, bytes.length);
  requireInteger(size, 'size', 0, bytes.length - offset);
  const fill = () => native.randomize(bytes.subarray(offset, offset + size));
  return { result: bytes, duration: size * MILLISECONDS_PER_BYTE, size, fill };
}

function fillLater(operation, job, callback) {
  requireType(callback, 'callback', 'function');
  job.fill();
  // Node does not trouble the pool for no bytes, and does not wait either.
  if (job.size === 0) callback(null, job.result);
  else runOnPool(operation, { ...job, duration: TRIP + job.duration }, callback);
}

function randomFillSync(bytes, offset, size) {
  const job = fillJob(bytes, offset, size);
  job.fill();
  return runNow(job);
}

function randomFill(bytes, ...rest) {
  const callback = rest.pop();
  fillLater('randomFill', fillJob(bytes, ...rest), callback);
}

function randomBytes(size, callback) {
  const whole = typeof size === 'number' ? Math.trunc(size) : size;
  const bytes = Buffer.alloc(requireInteger(whole, 'size', 0, 2 ** 31 - 1));
  if (callback === undefined) return randomFillSync(bytes);
  return fillLater('randomBytes', fillJob(bytes), callback);
}

// Node keeps a stock of random numbers: only a callback that finds it empty waits for the pool.
let stock = 0;
let waiting = [];

function answerLater(callback, number) {
  const answer = () => answerLater(callback, number);
  if (stock > 0) {
    stock--;
    native.process.nextTick(callback, undefined, number);
  } else if (waiting.push(answer) === 1) {
    native.pool('crypto.randomInt', callback, restock, 'randomInt', TRIP);
  }
}

function restock() {
  const answers = waiting;
  waiting = [];
  stock = INTS_PER_REFILL;
  for (const answer of answers) answer();
}

function randomInt(...values) {
  const hasMin = values[1] !== undefined && typeof values[1] !== 'function';
  const [min, max, callback] = hasMin ? values : [0, ...values];
  if (callback !== undefined) requireType(callback, 'callback', 'function');
  for (const [name, value] of Object.entries({ min, max })) {
    if (!Number.isSafeInteger(value)) throw checks.invalidType(name, 'a safe integer', value);
  }
  if (max <= min) throw checks.outOfRange('max', `greater than the value of "min" (${min})`, max);
  if (max - min > WIDEST_RANGE) {
    throw checks.outOfRange(hasMin ? 'max - min' : 'max', `<= ${WIDEST_RANGE}`, max - min);
  }
  const number = min + Math.floor(native.random() * (max - min));
  if (callback !== undefined) return answerLater(callback, number);
  stock = (stock || INTS_PER_REFILL) - 1;
  return number;
}

// Version 4 of RFC 9562.
function randomUUID() {
  const bytes = draw(16);
  bytes[6] = 0x40 | (bytes[6] & 0x0f);
  bytes[8] = 0x80 | (bytes[8] & 0x3f);
  return bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

module.exports = { randomBytes, randomFill, randomFillSync, randomInt, randomUUID };
