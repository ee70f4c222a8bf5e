// Map#getOrInsert and its siblings, and Iterator.concat, with their edges.
// runtimes: node26
const attempt = (f) => { try { console.log(f()); } catch (e) { console.log(e.name + ': ' + e.message); } };
for (const [type, key] of [[Map, 'k'], [WeakMap, {}]]) {
  const map = new type();
  attempt(() => [map.getOrInsert(key, 1), map.getOrInsert(key, 2), map.get(key)]);
  attempt(() => map.getOrInsertComputed(key, () => console.log('never')));
  attempt(() => map.getOrInsertComputed(key, 5));
  map.set(key, undefined);
  attempt(() => map.getOrInsert(key, 3));
  map.delete(key);
  attempt(() => map.getOrInsertComputed(key, () => { throw new Error('no'); }));
  attempt(() => [map.has(key), map.getOrInsertComputed(key, (...given) => (map.set(key, 'inner'), given)), map.get(key)]);
  attempt(() => map.getOrInsert(1, 2));
  attempt(() => map.getOrInsertComputed(-0, (given) => (console.log('asked'), given)));
  attempt(() => map.getOrInsertComputed(1, 1));
  attempt(() => map.getOrInsert.call({}, key, 1));
  attempt(() => map.getOrInsertComputed.call(new Set(), key, 1));
  attempt(() => [map.getOrInsert.length, map.getOrInsertComputed.length]);
}
const loud = (name, ...values) => ({
  get [Symbol.iterator]() {
    console.log('method of', name);
    return () => {
      console.log('open', name);
      return { next: () => ({ done: !values.length, value: values.shift() }), return: () => (console.log('close', name), {}) };
    };
  },
});
attempt(() => [Iterator.concat.length, String(Iterator.concat()), [...Iterator.concat()]]);
attempt(() => Iterator.concat([1], [], new Set([2, 3]), new String('ab')).map((x) => x + x).toArray());
attempt(() => Iterator.concat([1], 'ab'));
attempt(() => Iterator.concat({}));
attempt(() => Iterator.concat({ [Symbol.iterator]: 1 }));
attempt(() => Iterator.concat({ [Symbol.iterator]: () => 1 }).next());
attempt(() => Iterator.concat(loud('unopened', 1)).return());
const both = Iterator.concat(loud('a', 1), loud('b', 2, 3), loud('c', 4));
attempt(() => [both.next(), both.next(), both.return(), both.next()]);
const inside = Iterator.concat((function* () { yield inside.next(); })(), [1]);
attempt(() => inside.next());
attempt(() => inside.next());
