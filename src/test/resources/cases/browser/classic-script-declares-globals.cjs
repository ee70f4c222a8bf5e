// A classic script's var and function become properties of window; let and const do not.
// runtimes: browser
var shared = 1;
let hidden = 2;
const module = 'an ordinary name';
function greet() { return 'hello'; }
console.log(`${window.shared} ${window.hidden} ${window.greet()} ${module}`);
window.shared = 5;
console.log(`${shared} ${delete window.shared} ${typeof arguments}`);
var user = { shared: 'own', read() { return this.shared; } };
setTimeout(() => console.log(`detached: ${(0, user.read)()}`));
for (var i = 0; i < 3; i++) setTimeout(function () { console.log(`${i} ${this.i}`); });
var name = 42;
console.log(`name is a ${typeof name}`);
{ function inBlock() {} }
var { a, b: [c] } = { a: 1, b: [2] };
var unset;
console.log(`${typeof window.inBlock} ${window.a + window.c} ${'unset' in window}`);
