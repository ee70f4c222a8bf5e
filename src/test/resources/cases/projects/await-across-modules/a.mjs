import './slow.mjs';
console.log('a');
queueMicrotask(() => console.log('microtask of a'));
