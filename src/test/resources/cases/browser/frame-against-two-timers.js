// A frame may fall before, between or after ready tasks.
// runtimes: browser
// race: when the next frame is due
setTimeout(() => {
  setTimeout(() => console.log('first timer'));
  setTimeout(() => console.log('second timer'));
  requestAnimationFrame(() => console.log('frame'));
  requestIdleCallback(() => console.log('idle'));
}, 50);
