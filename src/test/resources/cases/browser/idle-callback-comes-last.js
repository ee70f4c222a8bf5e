// An idle callback waits until no task is ready, and gets a deadline.
// runtimes: browser
// A frame first, since a page that has shown none may be slow to count itself idle.
requestAnimationFrame(() => setTimeout(() => {
  requestIdleCallback((deadline) => {
    const left = deadline.timeRemaining();
    console.log(`idle, timed out: ${deadline.didTimeout}, at most 50 ms: ${left <= 50}`);
    queueMicrotask(() => console.log('its microtask'));
    requestIdleCallback(() => console.log('next idle period'));
  });
  cancelIdleCallback(requestIdleCallback(() => console.log('never')));
  requestIdleCallback(() => console.log('second idle'));
  setTimeout(() => console.log('timer'));
  queueMicrotask(() => console.log('microtask'));
}, 60));
