// A Map's order makes an LRU cache, and unref'd timers expire its entries.
class Lru extends Map {
  constructor(capacity) { super(); this.capacity = capacity; }
  get(key) { const value = super.get(key); if (this.delete(key)) super.set(key, value); return value; }
  set(key, value, ttl = 5000) {
    super.set(key, value);
    if (this.size > this.capacity) this.delete(this.keys().next().value);
    setTimeout(() => this.delete(key), ttl).unref();
    return this;
  }
}
const cache = new Lru(2).set('a', 1, 10).set('b', 2);
cache.get('a');
console.log(cache.set('c', [3]));
setTimeout(() => console.log([...cache]), 70);
