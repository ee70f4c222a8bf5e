// After more than 100 ms with no frame, rendering goes first.
// runtimes: browser
requestAnimationFrame(() => setTimeout(() => {
  requestAnimationFrame(() => console.log('frame'));
  setTimeout(() => console.log('timer set before'));
  const until = performance.now() + 200;
  while (performance.now() < until);
  setTimeout(() => console.log('timer set after'));
}));
