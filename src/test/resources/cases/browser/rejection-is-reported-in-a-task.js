// unhandledrejection is a task queued after the microtasks, so an earlier 0 ms timer can still catch in time.
// runtimes: browser
addEventListener('unhandledrejection', (event) => {
  console.log(`unhandled: ${event.reason}`);
  queueMicrotask(() => console.log(`microtask after ${event.reason}`));
  event.preventDefault();
});
addEventListener('rejectionhandled', (event) => console.log(`handled after all: ${event.reason}`));
setTimeout(() => {
  const early = Promise.reject('early');
  const late = Promise.reject('late');
  Promise.reject('never');
  setTimeout(() => {
    console.log('timer');
    early.catch(() => console.log('caught early'));
    setTimeout(() => console.log('timer of the timer'));
  });
  setTimeout(() => late.catch(() => console.log('caught late')), 40);
}, 30);
