// 0 ms timers, port messages and window messages run in the order in which they were queued.
// runtimes: browser
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => console.log(`port ${data.n}`);
addEventListener('message', (event) => {
  console.log(`window ${event.data}, from itself: ${event.source === window}`);
  queueMicrotask(() => console.log('microtask between listeners'));
});
onmessage = () => console.log('second listener');
setTimeout(() => {
  const sent = { n: 1 };
  setTimeout(() => console.log('timer 1'));
  port2.postMessage(sent);
  sent.n = 2;
  postMessage('a', '*');
  setTimeout(() => console.log('timer 2'));
  port2.postMessage(sent);
}, 40);
