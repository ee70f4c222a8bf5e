// What structuredClone keeps, drops and refuses.
function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => { class P { x = 1; get y() { return 2; } } const a = { p: new P(), list: [1, , 3], map: new Map([[{}, new Set([1n])]]), date: new Date(0), pattern: /a/g, boxed: Object(1) }; a.self = a; return structuredClone(a); });
show(() => { const shared = {}; const [a, b] = structuredClone([shared, shared]); return [a === b, a === shared]; });
show(() => { const e = structuredClone(Object.assign(new RangeError('m', { cause: 1 }), { code: 5 })); return [e instanceof RangeError, e.message, e.cause, e.code]; });
show(() => structuredClone({ f() {} }));
show(() => structuredClone(Symbol('s')));
show(() => structuredClone(new WeakMap()));
show(() => structuredClone(Promise.resolve()));
