// With a timeout, an idle callback runs as a task even though the page is never idle.
// runtimes: browser
const { port1, port2 } = new MessageChannel();
let done = false;
port1.onmessage = () => done || port2.postMessage(0);
port2.postMessage(0);
requestIdleCallback((deadline) => {
  done = true;
  console.log(`timed out: ${deadline.didTimeout}, left: ${deadline.timeRemaining()}`);
}, { timeout: 30 });
