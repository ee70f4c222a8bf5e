// Map, Set and their weak kin.
function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => new Map([[NaN, 1], [-0, 2], [{}, 3]]).set(NaN, 4).set(0, 5));
show(() => { const m = new Map([[1, 1], [2, 2], [3, 3]]); const seen = []; for (const [k] of m) { seen.push(k); m.delete(k); m.delete(2); if (k < 5) m.set(k + 3, 0); } return seen; });
show(() => { const s = new Set([1, 2]); const it = s.values(); it.next(); s.clear(); s.add(9); return [it.next(), it.next(), s.add(10).size, it.next()]; });
show(() => { const seen = []; new Set('aba').forEach((value, key) => seen.push(value + key)); return seen; });
show(() => Map());
show(() => new Map([1]));
show(() => new Set(1));
show(() => new Map({}));
show(() => Map.prototype.get.call({}, 1));
show(() => Map.prototype.size);
show(() => Map.groupBy([1, 2, 3], (n) => n > 1));
show(() => { class Counted extends Set { add(v) { return super.add(v * 2); } } return new Counted([1, 2]); });
show(() => ['union', 'intersection', 'difference', 'symmetricDifference', 'isSubsetOf', 'isSupersetOf', 'isDisjointFrom'].map((name) => [new Set([1, 2, 3])[name](new Set([3, 2])), new Set([1])[name](new Map([[2], [1]]))]));
show(() => new Set().union([1]));
show(() => new Set().union(1));
show(() => { const key = Object.freeze({}); const w = new WeakMap([[key, undefined]]); return [w.has(key), w.has(Object.create(key)), w.get(1), w.delete(key), w.delete(key), Reflect.ownKeys(key)]; });
show(() => { const key = Symbol(); return [new WeakSet([key]).has(key), new WeakSet().has(key)]; });
show(() => new WeakMap().set('a', 1));
show(() => new WeakSet().add(1));
