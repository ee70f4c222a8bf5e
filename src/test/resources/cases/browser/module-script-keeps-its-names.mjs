// A module script is strict, shares nothing with window, and may await at its top level.
// runtimes: browser
var shared = 1;
console.log(`${window.shared} ${this}`);
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));
await null;
console.log('after the first await');
await new Promise((resolve) => setTimeout(resolve, 30));
console.log(`after the second: ${document.readyState}`);
