'use strict';
// Deep equality, 'strict' or 'loose'.

const isObject = (value) => typeof value === 'object' && value !== null;
const isEnumerable = (object, key) => Object.prototype.propertyIsEnumerable.call(object, key);
const tagOf = (object) => Object.prototype.toString.call(object);
const isLooselyEqual = (first, second) => first == second || Object.is(first, second);

// Kinds whose contents cannot be seen, so that each equals only itself.
const OPAQUE = ['Promise', 'WeakMap', 'WeakSet'];
const ERROR_FIELDS = ['name', 'message', 'cause', 'errors'];

class Comparison {
  #isStrict;
  #firstPath = [];
  #secondPath = [];

  constructor(mode) {
    this.#isStrict = mode === 'strict';
  }

  equal(first, second) {
    if (Object.is(first, second)) return true;
    if (!isObject(first) || !isObject(second)) {
      return !this.#isStrict && !isObject(first) && !isObject(second) && first == second;
    }
    const firstSeenAt = this.#firstPath.indexOf(first);
    const secondSeenAt = this.#secondPath.indexOf(second);
    if (firstSeenAt >= 0 || secondSeenAt >= 0) return firstSeenAt === secondSeenAt;
    this.#firstPath.push(first);
    this.#secondPath.push(second);
    const result = this.#sameType(first, second) && this.#sameContents(first, second);
    this.#firstPath.pop();
    this.#secondPath.pop();
    return result;
  }

  #sameType(first, second) {
    if (native.kindOf(first) !== native.kindOf(second)) return false;
    if (tagOf(first) !== tagOf(second)) return false;
    return !this.#isStrict || Object.getPrototypeOf(first) === Object.getPrototypeOf(second);
  }

  #sameContents(first, second) {
    if (native.isBytes(first)) return first.equals(second);
    return this.#sameSlots(first, second) && this.#sameProperties(first, second);
  }

  // What an object holds outside its enumerable properties.
  #sameSlots(first, second) {
    const kind = native.kindOf(first);
    if (kind === 'Array') return first.length === second.length;
    if (kind === 'Date' || kind.startsWith('boxed'))
      return Object.is(first.valueOf(), second.valueOf());
    if (kind === 'RegExp')
      return `${first}` === `${second}` && first.lastIndex === second.lastIndex;
    if (kind === 'Map' || kind === 'Set') return this.#sameEntries(first, second, kind === 'Map');
    if (first instanceof Error)
      return ERROR_FIELDS.every((key) => this.equal(first[key], second[key]));
    if (first[Symbol.toStringTag] === 'URL') return first.href === second.href;
    return !OPAQUE.includes(kind);
  }

  #keysOf(object) {
    if (!this.#isStrict) return Object.keys(object);
    return Reflect.ownKeys(object).filter((key) => isEnumerable(object, key));
  }

  #sameProperties(first, second) {
    const keys = this.#keysOf(first);
    if (keys.length !== this.#keysOf(second).length) return false;
    return keys.every((key) => isEnumerable(second, key) && this.equal(first[key], second[key]));
  }

  #sameEntries(first, second, hasValues) {
    if (first.size !== second.size) return false;
    const sameValue = (key, other) => !hasValues || this.equal(first.get(key), second.get(other));
    const unmatched = new Set(second.keys());
    const wanted = [...first.keys()].filter(
      (key) => !(second.has(key) && sameValue(key, key) && unmatched.delete(key)),
    );
    return wanted.every((key) => {
      for (const other of unmatched) {
        if (this.equal(key, other) && sameValue(key, other)) return unmatched.delete(other);
      }
      return false;
    });
  }
}

const isDeepEqual = (first, second, mode) => new Comparison(mode).equal(first, second);

module.exports = { isDeepEqual, isLooselyEqual, isObject };
