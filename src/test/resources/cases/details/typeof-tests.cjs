// A test for a feature takes the branch that it takes on the real runtime, modelled or not.
// runtimes: node18 node26 node10 browser
console.log(typeof Proxy, typeof Intl, typeof Uint8Array, typeof WeakRef, typeof Blob, typeof navigator);
console.log(typeof window, typeof document, typeof alert, typeof Symbol.asyncDispose, typeof RegExp.$1);
console.log(typeof Map.prototype.getOrInsert, typeof BroadcastChannel, typeof Deno, typeof importScripts);
if (typeof process !== 'undefined') console.log(typeof process.getuid, typeof process.debugPort, typeof process.send);
if (typeof window !== 'undefined') console.log(typeof innerWidth, typeof document.dir, typeof document.body.focus);
