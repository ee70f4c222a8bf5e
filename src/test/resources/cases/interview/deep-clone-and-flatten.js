// Deep clone with cycles, and flattening of arrays and keys.
function clone(value, seen = new WeakMap()) {
  if (Object(value) !== value) return value;
  if (value instanceof Date || value instanceof RegExp) return new value.constructor(value);
  if (seen.has(value)) return seen.get(value);
  const copy = Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value));
  seen.set(value, copy);
  for (const key of Reflect.ownKeys(value)) copy[key] = clone(value[key], seen);
  return copy;
}
const original = { list: [1, [2]], at: new Date(0), test: /a/g, big: 1n };
original.self = original;
console.log(clone(original));
const paths = (o, prefix = '') => Object.entries(o).flatMap(([k, v]) => (typeof v === 'object' ? paths(v, `${prefix}${k}.`) : [[prefix + k, v]]));
console.log(Object.fromEntries(paths({ a: { b: [5, { c: 6 }] }, d: 7 })), [1, [2, [3, [4]]]].flat(Infinity));
console.log([null, [], new Date(), async () => {}, Promise.resolve()].map((v) => Object.prototype.toString.call(v).slice(8, -1)));
