// title: nextTick, then microtasks
// Both queues drain after every single callback.
setImmediate(function first() {
  console.log('first');
  queueMicrotask(() => console.log('microtask'));
  process.nextTick(function tick() {
    console.log('tick');
    process.nextTick(() => console.log('tock'));
  });
});

setImmediate(function second() {
  console.log('second');
});
