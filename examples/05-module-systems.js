// title: CommonJS against ES module
// Flip the switch above: two lines change places.
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));

// An ES module's body is itself a microtask,
// so that queue is emptied before nextTick's.
console.log('script ends');
