// After a long task, the overdue frame and a 0 ms timer both want the thread.
// runtimes: browser
// race: whether the frame was queued before the timer
requestAnimationFrame(() => setTimeout(() => {
  requestAnimationFrame(() => console.log('frame'));
  setTimeout(() => console.log('timer set before'));
  const until = performance.now() + 60;
  while (performance.now() < until);
  setTimeout(() => console.log('timer set after'));
}));
