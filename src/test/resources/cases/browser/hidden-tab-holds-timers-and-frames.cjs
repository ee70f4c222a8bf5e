// A hidden tab holds back what has a delay, and its frames; other tasks run as usual.
// runtimes: browser
// hide: 3 s
document.addEventListener('visibilitychange', (event) => {
  console.log(document.visibilityState, document.hidden, event.bubbles, event.isTrusted);
  if (!document.hidden) return;
  requestAnimationFrame(() => console.log('frame'));
  setTimeout(() => console.log('300 ms'), 300);
  scheduler.postTask(() => console.log('posted, 200 ms'), { delay: 200 });
  setTimeout(() => console.log('100 ms'), 100);
  setTimeout(() => console.log('0 ms'));
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => console.log('message');
  port2.postMessage('');
});
