// Curry, and call, bind and new written by hand.
const curry = (fn) => function curried(...a) { return a.length >= fn.length ? fn(...a) : (...b) => curried(...a, ...b); };
console.log(curry((a, b, c) => a + b + c)(1)(2, 3));
Function.prototype.myCall = function (self, ...args) {
  const key = Symbol('fn');
  self = Object(self);
  self[key] = this;
  try { return self[key](...args); } finally { delete self[key]; }
};
Function.prototype.myBind = function (self) {
  const fn = this, early = Array.prototype.slice.call(arguments, 1);
  function bound() { return fn.apply(this instanceof bound ? this : self, early.concat([].slice.call(arguments))); }
  bound.prototype = Object.create(fn.prototype);
  return bound;
};
function Point(x, y) { this.x = x; this.y = y; }
const myNew = (Type, ...args) => { const o = Object.create(Type.prototype); Type.myCall(o, ...args); return o; };
console.log(new (Point.myBind(null, 1))(2), myNew(Point, 3, 4));
const sum = (a) => Object.assign((b) => sum(a + b), { valueOf: () => a });
console.log(sum(1)(2)(3) + 0, sum(5) == 5);
