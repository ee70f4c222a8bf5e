// A classic script's error event comes before its microtasks, and a module's after them.
// runtimes: browser
// stderr: Uncaught TypeError: boom
window.onerror = (message) => console.log(`onerror: ${message}`);
Promise.resolve().then(() => console.log('microtask')).then(() => console.log('second microtask'))
  .then(() => console.log('third microtask'));
setTimeout(() => console.log('timer'), 30);
throw new TypeError('boom');
