// Where the error event falls among the microtasks of the callback that threw.
// runtimes: browser
addEventListener('error', (event) => {
  console.log(`error: ${event.error}`);
  queueMicrotask(() => console.log(`microtask of the listener for ${event.error}`));
  event.preventDefault();
});
function fail(name) {
  queueMicrotask(() => console.log(`microtask of ${name}`));
  throw name;
}
queueMicrotask(() => fail('microtask'));
setTimeout(fail, 30, 'timer');
setTimeout(() => requestAnimationFrame(() => fail('frame')), 60);
const button = document.createElement('button');
button.addEventListener('click', () => fail('listener'));
button.addEventListener('click', () => console.log('second listener'));
button.click();
console.log('script');
