// Stacks name the file's folder, so each error is given a fixed one.
function fixed(error, ...frames) {
  const headline = error.stack.split('\n    at ')[0];
  error.stack = [headline, ...frames].join('\n    at ');
  return error;
}
class HttpError extends Error {}
class Timeout extends Error {}
class Named extends Error {
  constructor(message) {
    super(message);
    this.name = 'Named';
    this.status = 404;
  }
}
console.log(fixed(new Error('plain')), fixed(new TypeError('typed'), 'a'));
console.log(fixed(new HttpError('subclass'), 'a'));
console.log(fixed(new Timeout('subclass'), 'a'));
console.log(fixed(new Named('named'), 'a'));
console.log(fixed(new Error()), fixed(new Error('two\nlines'), 'a'));
console.log({ nested: [fixed(new Error('inner'), 'a', 'b')] });
console.log(Object.assign(fixed(new Error('coded')), { code: 'E_CODE' }));
console.log(Object.assign(fixed(new Error('before'), 'a'), { message: 'after' }));
console.log(fixed(new Error('outer', { cause: 'text' }), 'a'));
const cause = fixed(new Error('cause'), 'x', 'b', 'c', 'd', 'e', 'f');
console.log(fixed(new Error('outer', { cause }), 'a', 'b', 'c', 'd', 'e', 'f'));
console.log(fixed(new AggregateError([fixed(new Error('one'), 'a'), 2], 'many'), 'a'));
console.log({ a: { b: { c: fixed(new Error('deep')) } } });
const stackless = new RangeError('no stack');
delete stackless.stack;
console.log(stackless);
