// title: Promise chains take turns
// A then is queued once the one before it has run.
Promise.resolve()
  .then(() => console.log('A1'))
  .then(() => console.log('A2'));

Promise.resolve()
  .then(() => console.log('B1'))
  .then(() => console.log('B2'));

setTimeout(() => console.log('timeout'), 0);
console.log('script ends');
