// Hoisting, block functions, default parameters and evaluation order in sloppy code.
console.log(typeof early, typeof inBlock);
{ function inBlock() {} }
function early(a, b = () => a) { var a = 2; return [a, b()]; }
console.log(typeof inBlock, early(1));
var n = 1;
(function n() { n = 2; console.log(typeof n); })();
(function () { let x = 1; console.log(x + (x = 5) + x++ + x, x); })();
let a = { n: 1 }, b = a;
a.x = a = { n: 2 };
console.log(a, b);
(function (first) { arguments[0] = 'changed'; console.log(first); first = 'again'; console.log(arguments[0]); })('given');
(function (first) { 'use strict'; arguments[0] = 'changed'; console.log(first); })('given');
for (let i = 0, f = () => i; i < 2; i++) console.log(i, f());
