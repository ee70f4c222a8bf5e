// runtimes: node node18 node26
// A module waits for those that it imports; its siblings do not.
import './a.mjs';
import './b.mjs';
import './c.mjs';
console.log('main');
process.nextTick(() => console.log('tick of main'));
queueMicrotask(() => console.log('microtask of main'));
