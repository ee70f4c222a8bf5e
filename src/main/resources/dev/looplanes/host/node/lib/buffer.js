'use strict';
// Buffer. There are no typed arrays, so it borrows from Array what it would inherit from them.

const checks = require('internal/checks');
const { encodingOf, findEncoding, unfinished } = require('internal/encodings');

const { isBytes, viewBytes, copyBytes, compareBytes } = native;
const { requireBytes, requireInteger } = checks;
const MAX_LENGTH = Number.MAX_SAFE_INTEGER;
const INSPECTED_BYTES = 50;
const DEPRECATION =
  'Buffer() is deprecated due to security and usability issues. Please use the Buffer.alloc(), ' +
  'Buffer.allocUnsafe(), or Buffer.from() methods instead.';
let hasWarned = false;

function Buffer(value, encoding) {
  if (!hasWarned) native.process.emitWarning(DEPRECATION, 'DeprecationWarning', 'DEP0005');
  hasWarned = true;
  return typeof value === 'number' ? Buffer.alloc(value) : Buffer.from(value, encoding);
}

const prototype = Buffer.prototype;
const zeroed = (length) => native.newBytes(prototype, length);
const encode = (text, encoding) => native.encode(prototype, text, encodingOf(encoding));
const whole = (value, fallback) => (value === undefined ? fallback : Math.trunc(value) || 0);

function fromItems(items) {
  const bytes = zeroed(typeof items.length === 'number' ? Math.max(whole(items.length), 0) : 0);
  if (isBytes(items)) copyBytes(items, bytes);
  else for (let i = 0; i < bytes.length; i++) bytes[i] = items[i];
  return bytes;
}

function from(value, encoding) {
  if (typeof value === 'string') return encode(value, typeof encoding === 'string' ? encoding : '');
  if (typeof value === 'object' && value !== null) {
    const plain = value.valueOf?.();
    if (typeof plain === 'string') return from(plain, encoding);
    if (value.length !== undefined) return fromItems(value);
    if (value.type === 'Buffer' && Array.isArray(value.data)) return fromItems(value.data);
    const text = value[Symbol.toPrimitive]?.('string');
    if (typeof text === 'string') return from(text, encoding);
  }
  const expected =
    'of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object';
  const { message } = checks.invalidType('first', expected, value);
  throw checks.coded(TypeError, 'ERR_INVALID_ARG_TYPE', message.replace('"first"', 'first'));
}

function alloc(size, filling, encoding) {
  if (!(checks.requireType(size, 'size', 'number') >= 0 && size <= MAX_LENGTH)) {
    throw checks.outOfRange('size', `>= 0 && <= ${MAX_LENGTH}`, size);
  }
  const bytes = zeroed(size);
  return filling === undefined ? bytes : bytes.fill(filling, 0, bytes.length, encoding);
}

function concat(list, length) {
  if (!Array.isArray(list)) throw checks.invalidType('list', 'an instance of Array', list);
  if (list.length === 0) return zeroed(0);
  let total = 0;
  for (let i = 0; i < list.length; i++) total += requireBytes(list[i], `list[${i}]`).length;
  if (length !== undefined) total = requireInteger(length, 'length', 0, MAX_LENGTH);
  const joined = zeroed(total);
  let at = 0;
  for (const part of list) at += copyBytes(part, viewBytes(joined, at, total));
  return joined;
}

function byteLength(value, encoding) {
  if (typeof value === 'string') return encode(value, findEncoding(encoding)).length;
  const expected = 'of type string or an instance of Buffer or ArrayBuffer';
  return requireBytes(value, 'string', expected).length;
}

Object.assign(Buffer, {
  from,
  of: (...items) => fromItems(items),
  alloc,
  allocUnsafe: (size) => alloc(size),
  allocUnsafeSlow: (size) => alloc(size),
  isBuffer: (value) => value instanceof Buffer,
  compare: (first, second) =>
    compareBytes(requireBytes(first, 'buf1'), requireBytes(second, 'buf2')),
  isEncoding: (name) => typeof name === 'string' && findEncoding(name) !== undefined,
  concat,
  byteLength,
});

function atLeastZero(value, name, fallback) {
  const index = whole(value, fallback);
  if (index < 0) throw checks.outOfRange(name, '>= 0', index);
  return index;
}

function search(bytes, value, start, encoding, direction) {
  if (typeof start === 'string') return search(bytes, value, undefined, start, direction);
  let wanted = value;
  if (typeof value === 'string') wanted = encode(value, encoding);
  else if (typeof value === 'number') wanted = fromItems([value]);
  requireBytes(
    wanted,
    'value',
    'one of type number or string or an instance of Buffer or Uint8Array',
  );
  let at = Math.trunc(start);
  if (Number.isNaN(at)) at = direction > 0 ? 0 : bytes.length;
  if (at < 0) at += bytes.length;
  if (wanted.length === 0) return Math.min(Math.max(at, 0), bytes.length);
  at = direction > 0 ? Math.max(at, 0) : Math.min(at, bytes.length - wanted.length);
  const unit = findEncoding(encoding) === 'utf16le' ? 2 : 1;
  return native.findBytes(bytes, wanted, at - (at % unit), direction * unit);
}

function subarray(start, end) {
  const place = (index) => (index < 0 ? index + this.length : index);
  return viewBytes(this, place(whole(start, 0)), place(whole(end, this.length)));
}

Object.assign(prototype, {
  subarray,
  slice: subarray,
  toString(encoding, start, end) {
    const part = viewBytes(this, whole(start, 0), whole(end, this.length));
    return native.decode(part, encodingOf(encoding));
  },
  toJSON() {
    return { type: 'Buffer', data: Array.from(this) };
  },
  write(text, ...rest) {
    const named = rest.findIndex((argument) => typeof argument === 'string');
    const encoding = encodingOf(rest[named]);
    const [offset = 0, length = this.length] = named < 0 ? rest : rest.slice(0, named);
    requireInteger(offset, 'offset', 0, this.length);
    requireInteger(length, 'length', 0, this.length);
    if (typeof text !== 'string') {
      throw checks.coded(TypeError, 'ERR_INVALID_ARG_TYPE', 'argument must be a string');
    }
    const bytes = encode(text, encoding);
    let count = Math.min(bytes.length, length, this.length - offset);
    if (encoding === 'utf8') count -= unfinished(bytes, count, encoding);
    if (encoding === 'utf16le') count -= count % 2;
    return copyBytes(bytes, viewBytes(this, offset, offset + count));
  },
  fill(value, offset = 0, end = this.length, encoding = undefined) {
    if (typeof value === 'string') {
      if (typeof offset === 'string') return this.fill(value, 0, this.length, offset);
      if (typeof end === 'string') return this.fill(value, offset, this.length, end);
    }
    requireInteger(offset, 'offset', 0, MAX_LENGTH);
    requireInteger(end, 'end', 0, this.length);
    const isPattern = isBytes(value) || (typeof value === 'string' && value !== '');
    const pattern = from(isPattern ? value : [value], encoding);
    if (pattern.length === 0 && offset < end) throw checks.invalidValue('value', value);
    native.fillBytes(viewBytes(this, offset, end), pattern);
    return this;
  },
  copy(target, targetStart, sourceStart, sourceEnd) {
    requireBytes(target, 'target');
    const to = viewBytes(target, atLeastZero(targetStart, 'targetStart', 0), target.length);
    const start = requireInteger(whole(sourceStart, 0), 'sourceStart', 0, this.length);
    return copyBytes(viewBytes(this, start, atLeastZero(sourceEnd, 'sourceEnd', this.length)), to);
  },
  equals(other) {
    return compareBytes(this, requireBytes(other, 'otherBuffer')) === 0;
  },
  compare(target, targetStart = 0, targetEnd = target?.length, start = 0, end = this.length) {
    requireBytes(target, 'target');
    requireInteger(targetStart, 'targetStart', 0, MAX_LENGTH);
    requireInteger(targetEnd, 'targetEnd', 0, target.length);
    requireInteger(start, 'sourceStart', 0, MAX_LENGTH);
    requireInteger(end, 'sourceEnd', 0, this.length);
    return compareBytes(viewBytes(this, start, end), viewBytes(target, targetStart, targetEnd));
  },
  indexOf(value, start, encoding) {
    return search(this, value, start, encoding, 1);
  },
  lastIndexOf(value, start, encoding) {
    return search(this, value, start, encoding, -1);
  },
  includes(value, start, encoding) {
    return search(this, value, start, encoding, 1) >= 0;
  },
  set(items, offset = 0) {
    if (offset < 0 || offset + items.length > this.length) {
      throw new RangeError('offset is out of bounds');
    }
    copyBytes(fromItems(items), viewBytes(this, offset, this.length));
  },
  map(change, receiver) {
    return fromItems(Array.prototype.map.call(this, change, receiver));
  },
  filter(test, receiver) {
    return fromItems(Array.prototype.filter.call(this, test, receiver));
  },
  sort(order = (first, second) => first - second) {
    return Array.prototype.sort.call(this, order);
  },
  inspect() {
    const shown = native.decode(viewBytes(this, 0, INSPECTED_BYTES), 'hex').match(/../g) ?? [];
    const more = this.length - shown.length;
    if (more > 0) shown.push(`... ${more} more byte${more > 1 ? 's' : ''}`);
    return `<Buffer ${shown.join(' ')}>`;
  },
});

const BORROWED =
  'at copyWithin entries every find findIndex findLast findLastIndex forEach join keys reduce ' +
  'reduceRight reverse some values';
for (const name of BORROWED.split(' ')) {
  Object.defineProperty(prototype, name, Object.getOwnPropertyDescriptor(Array.prototype, name));
}
Object.defineProperties(prototype, {
  length: { get: native.byteCount },
  byteLength: { get: native.byteCount },
  BYTES_PER_ELEMENT: { value: 1 },
  [Symbol.toStringTag]: { value: 'Uint8Array' },
});
prototype.toLocaleString = prototype.toString;
prototype[Symbol.iterator] = prototype.values;
prototype[Symbol.for('nodejs.util.inspect.custom')] = prototype.inspect;
require('internal/buffer_numbers').addTo(prototype);

module.exports = {
  Buffer,
  isUtf8: (bytes) => encode(bytes.toString()).equals(bytes),
  isAscii: (bytes) => bytes.every((byte) => byte < 0x80),
  kMaxLength: MAX_LENGTH,
  get btoa() {
    return require('internal/base64_text').btoa;
  },
  get atob() {
    return require('internal/base64_text').atob;
  },
};
