// A port delivers nothing until start() or onmessage, and nothing after it is closed.
// runtimes: browser
const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', ({ data }) => console.log(`got ${data}`));
port2.postMessage('kept');
setTimeout(() => {
  console.log('starting');
  port1.start();
}, 40);
setTimeout(() => {
  port1.close();
  port2.postMessage('lost');
  try {
    postMessage(() => {}, '*');
  } catch (error) {
    console.log(error.name);
  }
}, 90);
