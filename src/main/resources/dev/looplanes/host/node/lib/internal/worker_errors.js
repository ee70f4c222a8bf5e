'use strict';
// A worker's uncaught error reaches its parent with all its fields, which a structured clone would drop.

/** @typedef {{ kind?: string, fields?: [string, PropertyDescriptor][], value?: unknown }} Packed */

/** @type {Record<string, ErrorConstructor>} */
const KINDS = { EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError, Error };

/**
 * Its own fields and those of the program's subclasses, without any that cannot be read or sent.
 * @param {Error} error
 * @param {string} kind
 */
function fieldsOf(error, kind) {
  /** @type {Map<string, PropertyDescriptor>} */
  const fields = new Map();
  for (let holder = error; holder !== KINDS[kind].prototype; holder = Object.getPrototypeOf(holder)) {
    for (const [name, { enumerable }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      try {
        const value = native.structuredClone(Reflect.get(error, name));
        if (!fields.has(name)) fields.set(name, { value, enumerable, configurable: true, writable: true });
      } catch {
        // A method, or a getter that throws.
      }
    }
  }
  return [...fields];
}

/**
 * @param {unknown} thrown
 * @returns {Packed}
 */
exports.pack = (thrown) => {
  const kind = Object.keys(KINDS).find((name) => thrown instanceof KINDS[name]);
  if (kind) return { kind, fields: fieldsOf(/** @type {Error} */ (thrown), kind) };
  try {
    return { value: native.structuredClone(thrown) };
  } catch {
    return { value: native.inspect(thrown) };
  }
};

/** @param {Packed} packed */
exports.unpack = ({ kind, fields = [], value }) =>
  (kind ? Object.defineProperties(new KINDS[kind](), Object.fromEntries(fields)) : value);
