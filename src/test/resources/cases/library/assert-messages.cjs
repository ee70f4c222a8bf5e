const assert = require('assert');
const raise = (value) => () => {
  throw value;
};
const many = Array.from({ length: 20 }, (_, index) => index);
for (const check of [
  () => assert(false),
  () => assert.ok(1 > 2, 'mine'),
  () => assert.ok(),
  () => assert.ok(0, new RangeError('own')),
  () => assert.fail(),
  () => assert.equal(1, '2'),
  () => assert.notEqual(1, '1'),
  () => assert.strictEqual(1, '1'),
  () => assert.strictEqual(0, -0),
  () => assert.strictEqual(1, 2, 'mine'),
  () => assert.strictEqual(123456, 1234567),
  () => assert.strictEqual('hello world', 'hello there'),
  () => assert.strictEqual('abcdef', 'abcdeg'),
  () => assert.strictEqual('abcdefg', 'xbcdeg'),
  () => assert.strictEqual('a\nb', 'a\nc'),
  () => assert.strictEqual(undefined, 'hello'),
  () => assert.strictEqual({ a: 1 }, { a: 1 }),
  () => assert.strictEqual({}, {}),
  () => assert.strictEqual({ a: 1 }, { a: 2 }),
  () => assert.strictEqual([1], 1),
  () => assert.notStrictEqual(1, 1),
  () => assert.notStrictEqual('a long text', 'a long text'),
  () => assert.notStrictEqual(many, many),
  () => assert.deepStrictEqual(1, 2),
  () => assert.deepStrictEqual([], {}),
  () => assert.deepStrictEqual([1, 2, 3], [1, 3, 2]),
  () => assert.deepStrictEqual([1, 2], [1, 2, 3]),
  () => assert.deepStrictEqual({ b: 1, a: { c: [1] } }, { a: { c: ['1'] } }),
  () => assert.deepStrictEqual(many, many.with(10, 0)),
  () => assert.deepStrictEqual(many, many.with(6, 0).with(14, 0)),
  () => assert.deepStrictEqual(many, many.with(5, 0).with(13, 0)),
  () => assert.deepStrictEqual({ f() {} }, { f() {} }),
  () => assert.notDeepStrictEqual({ a: 1 }, { a: 1 }),
  () => assert.notDeepStrictEqual(1, 1),
  () => assert.deepEqual({ a: 1 }, { a: 2 }),
  () => assert.notDeepEqual({ a: 1 }, { a: '1' }),
  () => assert.notDeepEqual([1], [1]),
  () => assert.match('abc', /x/),
  () => assert.match(1, /x/),
  () => assert.doesNotMatch('abc', /b/),
  () => assert.ifError(new Error('bad')),
  () => assert.ifError(0),
  () => assert.throws(() => {}),
  () => assert.throws(() => {}, TypeError, 'mine'),
  () => assert.throws(raise(new Error('a')), TypeError),
  () => assert.throws(raise('a'), TypeError),
  () => assert.throws(raise(new Error('a')), /b/),
  () => assert.throws(raise(new Error('a')), { message: 'b', name: 'Error' }),
  () => assert.throws(raise(1), { message: 'b' }),
  () => assert.throws(raise(new Error('a')), function check() {}),
  () => assert.throws(raise(new Error('a')), () => 1),
  () => assert.throws(raise(new Error('a')), 'a'),
  () => assert.throws(1),
  () => assert.doesNotThrow(raise(new Error('a'))),
  () => assert.doesNotThrow(raise(new Error('a')), Error, 'mine'),
  () => assert.doesNotThrow(raise(new Error('a')), TypeError),
]) {
  try {
    check();
    console.log('passed');
  } catch (error) {
    console.log(error.code, error.operator, error.generatedMessage, JSON.stringify(error.message));
  }
}
