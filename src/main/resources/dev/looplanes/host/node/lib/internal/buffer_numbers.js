'use strict';
// Buffer's methods that read and write numbers.

const checks = require('internal/checks');

// The number's own bytes, most significant first, as indices into the Buffer.
function places(bytes, offset, size, order) {
  if (Number.isInteger(offset) && size > bytes.length) {
    const message = 'Attempt to access memory outside buffer bounds';
    throw checks.coded(RangeError, 'ERR_BUFFER_OUT_OF_BOUNDS', message);
  }
  checks.requireInteger(offset, 'offset', 0, bytes.length - size, 'and');
  const indices = [];
  for (let i = 0; i < size; i++) indices.push(order === 'LE' ? offset + size - 1 - i : offset + i);
  return indices;
}

function read(bytes, offset, size, order, signed) {
  let value = 0n;
  for (const at of places(bytes, offset, size, order)) value = (value << 8n) | BigInt(bytes[at]);
  if (signed) value = BigInt.asIntN(size * 8, value);
  return size === 8 ? value : Number(value);
}

function requireFit(value, size, signed) {
  const bits = size * 8 - signed;
  const least = signed ? -(2 ** bits) : 0;
  if (!(value < least || value > (1n << BigInt(bits)) - 1n)) return;
  const n = size === 8 ? 'n' : '';
  const power = `2${n} ** ${bits}${n}`;
  const range =
    size > 4
      ? `>= ${signed ? `-(${power})` : `0${n}`} and < ${power}`
      : `>= ${least} and <= ${2 ** bits - 1}`;
  throw checks.outOfRange('value', range, value);
}

function write(bytes, value, offset, size, order, signed) {
  requireFit(size === 8 ? value : +value, size, signed);
  let rest = size === 8 ? value : BigInt(Math.trunc(value) || 0);
  for (const at of places(bytes, offset, size, order).reverse()) {
    bytes[at] = Number(rest & 0xffn);
    rest >>= 8n;
  }
  return offset + size;
}

const chosenSize = (size) => checks.requireInteger(size, 'byteLength', 1, 6, 'and');

function addFixed(prototype, name, size, order, signed) {
  prototype[`read${name}${order}`] = function (offset = 0) {
    return read(this, offset, size, order, signed);
  };
  prototype[`write${name}${order}`] = function (value, offset = 0) {
    return write(this, value, offset, size, order, signed);
  };
}

function addTo(prototype) {
  for (const type of ['Int', 'UInt', 'Uint']) {
    const signed = type === 'Int';
    addFixed(prototype, `${type}8`, 1, '', signed);
    for (const order of ['BE', 'LE']) {
      addFixed(prototype, `${type}16`, 2, order, signed);
      addFixed(prototype, `${type}32`, 4, order, signed);
      addFixed(prototype, `Big${type}64`, 8, order, signed);
      prototype[`read${type}${order}`] = function (offset, size) {
        return read(this, offset, chosenSize(size), order, signed);
      };
      prototype[`write${type}${order}`] = function (value, offset, size) {
        return write(this, value, offset, chosenSize(size), order, signed);
      };
    }
  }
}

module.exports = { addTo };
