// call, apply and bind, and the error constructors.
function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => { function f(a, b) { return [this.x, a, b]; } const g = f.bind({ x: 1 }, 2); return [g(3), g.name, g.length, String(g)]; });
show(() => { function P(a, b) { this.sum = a + b; } return new (P.bind(null, 1))(2); });
show(() => [Math.max.apply(null, { length: 2, 0: 1, 1: 5 }), Math.max.apply(null), [].slice.call('abc', 1)]);
show(() => Math.max.apply(null, 1));
show(() => Math.max.apply(null, new Array(1e6)));
show(() => Function.prototype.bind.call(1));
show(() => [String(Math.max), String((a) => a + 1), Array.prototype.map.length, parseInt.name, (() => {}) instanceof Function]);
show(() => [String(new RangeError('a')), String(Error()), Error('a', { cause: 1 }).cause, 'cause' in new Error('a', {})]);
show(() => [Object.getOwnPropertyNames(new AggregateError(new Set([1]), 'm', { cause: 2 })), new AggregateError('ab').errors]);
show(() => { class A extends TypeError { name = 'A'; } const e = new A('m'); return [e.stack.split('\n')[0], String(e), e instanceof Error]; });
show(() => { const o = { name: 'N', message: 'm' }; Error.captureStackTrace(o); return o.stack.split('\n')[0]; });
show(() => [Error.stackTraceLimit, Object.getPrototypeOf(EvalError) === Error]);
show(() => [Error.prototype.toString.call({ message: 'm' }), Error.prototype.toString.call({ name: '' , message: 1 })]);
show(() => { Error.stackTraceLimit = 0; const { stack } = new Error('m'); Error.stackTraceLimit = 10; return stack; });
show(() => { const e = new Error('a'); e.name = 'First'; const read = e.stack; e.name = 'Second'; return [read.split('\n')[0], e.stack === read, Object.assign(e, { stack: 1 }).stack]; });
