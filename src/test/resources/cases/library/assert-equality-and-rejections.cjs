const assert = require('assert');
const { isDeepStrictEqual } = require('util');
const ring = () => {
  const node = {};
  return Object.assign(node, { next: node });
};
const pairs = [
  [[1, , 3], [1, undefined, 3]], [{ a: 1 }, { a: '1' }], [NaN, NaN], [[0], [-0]], [ring(), ring()],
  [new (class A {})(), {}], [new Date(1), new Date(2)], [/a/g, /a/g], [Object(1), Object(2)],
  [new Set([{ a: 1 }, 2]), new Set([2, { a: 1 }])], [new Map([[1, [2]]]), new Map([['1', [2]]])],
  [new Error('a'), new Error('b')], [Buffer.of(1), Buffer.of(1)], [{ [Symbol.iterator]: 1 }, {}],
  [[], {}], [null, undefined], [new URL('a:b'), new URL('a:c')], [new WeakSet(), new WeakSet()],
];
for (const [first, second] of pairs) {
  let isLoose = true;
  try {
    assert.deepEqual(first, second);
  } catch {
    isLoose = false;
  }
  console.log(isDeepStrictEqual(first, second), isLoose);
}

let generation = 0;
const count = () => generation++ < 6 && queueMicrotask(count);
const report = (error) => console.log(generation, error?.code, error?.message);
assert.rejects(Promise.reject(new Error('no')), { message: /n/ }).then(report);
assert.rejects(async () => {}, TypeError).catch(report);
assert.doesNotReject(Promise.reject(new Error('x'))).catch(report);
assert.rejects(() => 1).catch(report);
assert.rejects(1).catch(report);
count();
