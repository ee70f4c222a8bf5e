// An uncaught error or an unhandled rejection fires an event on window, and later tasks still run.
// runtimes: browser
// stderr: Uncaught Error: thrown in a timer
// stderr: Uncaught (in promise) Error: never caught
window.addEventListener('error', (event) => console.log(`error event: ${event.error.message}`));
window.addEventListener('unhandledrejection', (event) => {
  console.log(`unhandledrejection event: ${event.reason.message}`);
  setTimeout(() => console.log('the page lives on'), 0);
});
setTimeout(() => {
  throw new Error('thrown in a timer');
}, 0);
setTimeout(() => {
  console.log('next timer');
  Promise.reject(new Error('never caught'));
}, 0);
