// Object and Reflect: keys, descriptors, integrity and prototypes.
function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => Object.keys({ b: 1, 2: 1, a: 1, 1: 1, [Symbol()]: 1 }));
show(() => [Object.entries('ab'), Object.values([1, , 3]), Object.fromEntries(new Map([[1, 2]]))]);
show(() => Object.keys(null));
show(() => Object.fromEntries([1]));
show(() => Object.fromEntries());
show(() => Object.assign({ a: 1 }, null, 'xy', { get b() { return 2; } }));
show(() => Object.assign(Object.freeze({ a: 1 }), { a: 2 }));
show(() => Object.getOwnPropertyDescriptors({ a: 1, get b() { return 1; } }));
show(() => Object.getOwnPropertyDescriptor([1], 'length'));
show(() => Object.getOwnPropertyDescriptor(Object.defineProperty({}, 'a', {}), 'a'));
show(() => Object.defineProperty(Object.freeze({ a: 1 }), 'a', { value: 2 }));
show(() => Object.defineProperty(Object.freeze({ a: 1 }), 'a', { value: 1 }));
show(() => Object.defineProperty(Object.seal({}), 'a', { value: 1 }));
show(() => Object.defineProperty({}, 'a', { get: 1 }));
show(() => Object.defineProperty({}, 'a', { get() {}, value: 1 }));
show(() => Object.defineProperty({}, 'a', 1));
show(() => Object.defineProperty(1, 'a', {}));
show(() => Object.defineProperty({ get a() { return 1; } }, 'a', { value: 5 }));
show(() => Object.defineProperty([1, 2, 3], 'length', { value: 1 }));
show(() => Object.create({ a: 1 }, { b: { value: 2, enumerable: true } }).b);
show(() => Object.create(1));
show(() => Object.create());
show(() => [Object.isFrozen(1), Object.isFrozen(Object.preventExtensions({})), Object.isFrozen(Object.seal([1])), Object.isSealed(Object.seal([1]))]);
show(() => Object.freeze([1, 2]).push(3));
show(() => Object.freeze([1, 2]).pop());
show(() => Object.freeze([1, 2]).shift());
show(() => Object.freeze([1, 2]).unshift(0));
show(() => Object.freeze([2, 1]).sort());
show(() => Object.seal([1, 2]).splice(0, 1));
show(() => Object.setPrototypeOf(Object.freeze({}), {}));
show(() => { const a = {}; Object.setPrototypeOf(a, Object.create(a)); });
show(() => Object.setPrototypeOf(Object.prototype, {}));
show(() => { const a = {}; a.__proto__ = Array.prototype; return [a instanceof Array, Array.prototype.isPrototypeOf(a)]; });
show(() => Object.groupBy([1, 2, 3], (n) => (n % 2 ? 'odd' : 'even')));
show(() => [Object.is(NaN, NaN), Object.is(0, -0), Object.hasOwn([1], 0), [1].propertyIsEnumerable('length')]);
show(() => [null, undefined, 1, '', true, 1n, Symbol(), [], () => {}, /a/, new Date(), new Error(), new Map(), Math, JSON, [].keys()].map((v) => Object.prototype.toString.call(v)).join());
show(() => [Object(1), new Object('a'), Object(null), typeof Object(Symbol())]);
show(() => [Reflect.ownKeys([1]), Reflect.has({}, 'toString'), Reflect.set(Object.freeze({}), 'a', 1), Reflect.deleteProperty([], 'length')]);
show(() => [Reflect.apply(Math.max, null, [1, 3]), Reflect.construct(Array, [1, 2]), Reflect.get({ get a() { return this.b; } }, 'a', { b: 2 })]);
show(() => Reflect.construct(class { constructor() { this.made = new.target.name; } }, [], class Other {}));
show(() => Reflect.ownKeys(1));
show(() => Reflect.construct(() => {}, []));
show(() => Reflect.apply(1, null, []));
show(() => Reflect.apply({}, null, []));
