const deep = { a: { b: { c: { d: [1, 2] } } }, text: 'abcdef' };
for (const options of [
  { depth: 0 },
  { depth: null },
  { depth: -1 },
  { breakLength: 20 },
  { depth: null, breakLength: Infinity },
  { compact: false },
  { compact: 1, depth: 5 },
  { compact: true, breakLength: 20, depth: 5 },
  { maxStringLength: 2, maxArrayLength: 1, depth: 5 },
]) {
  console.dir(deep, options);
}
console.dir('text');
console.dir({ b: 1, a: new Set([2, 1]), c: [2, 1] }, { sorted: true });
console.dir({ a: 1, b: 2 }, { sorted: (x, y) => (x < y ? 1 : -1) });
console.dir([1, 'a', null, undefined, true, Symbol('s'), { 'a-b': /c/ }, () => {}], { colors: true });
console.dir({ get a() { return 1; }, get b() { return { c: 2 }; }, set b(v) {} }, { getters: true });
console.dir(Object.defineProperty([1], 'hidden', { value: 2 }), { showHidden: true });
console.dir(new (class A { get b() { return 1; } c() {} })(), { showHidden: true });
console.dir([new Set([1]), new Map()], { showHidden: true });
console.dir([1234567, -123456.78912, 1234n], { numericSeparator: true });

const custom = Symbol.for('nodejs.util.inspect.custom');
class Money {
  [custom](depth, options, inspect) {
    return `Money<${depth} ${options.stylize('5', 'number')}\n${inspect({ a: 1 }, options)}>`;
  }
}
console.log(new Money(), { inside: new Money() }, Money.prototype);
console.log({ [custom]: () => ({ instead: true }) }, [{ [custom]: () => 5 }]);
console.dir(new Money());
