class Point {
  #hidden = 0;
  x = 1;
  static origin = 0;
  get norm() { return this.#hidden; }
}
class Spot extends Point {}
function Old() { this.a = 1; }
console.log(new Point(), new Spot(), new Old(), Point, Spot, class {}, new (class {})());
console.log(Point.prototype, Spot.prototype, Old.prototype, Object.prototype);
console.log(Old, () => {}, async function load() {}, function* each() {}, async function* all() {});
console.log(Old.bind(null), Math.max, Map, Object.assign(() => {}, { a: 1 }), { class() {} });
console.log({ a: { b: { c: { d: 1 }, e: {}, f: new Point(), g: Object.create(null) } } });
console.log({ a: { b: { c: Object.assign(Object.create(null), { d: 1 }), e: Point } } });
console.log(Object.create(null), Object.create({ a: 1 }), Object.create(Object.create(null)));
console.log({ get a() { return 1; }, set b(v) {}, get c() { return 1; }, set c(v) {} });
console.log(Math, JSON);
for (const tag of ['Tag', 'Tagged', 'ged', 'Thing', 'Other']) {
  console.log(new (class TaggedThing { get [Symbol.toStringTag]() { return tag; } })());
}
const loop = { name: 'loop', list: [] };
loop.self = loop;
loop.list.push(loop.list, loop);
console.log(loop);
const shared = { a: 1 };
console.log([shared, shared]);
for (let length = 55; length < 59; length++) console.log({ a: 'x'.repeat(length), b: 1 });
console.log([{ id: 1, tags: ['a'], owner: { name: 'An', roles: ['admin'] } }]);
