// A 0 ms timer beats a message posted after it until the clamp begins.
// runtimes: browser
const { port1, port2 } = new MessageChannel();
let depth = 0;
let delivered = 0;
port1.onmessage = () => delivered++;
async function nest() {
  if (depth > 0) console.log(`timer ${depth}: ${delivered === depth ? 'after' : 'before'} its message`);
  if (++depth > 7) return;
  await null;
  setTimeout(nest, 0);
  port2.postMessage(0);
}
addEventListener('message', nest);
setTimeout(() => postMessage('begin', '*'), 60);
