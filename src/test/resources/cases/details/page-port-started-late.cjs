// Messages that wait for a port to start also come one at a time, and closing it drops the rest.
// runtimes: browser
const { port1, port2 } = new MessageChannel();
for (const data of [1, 2, 3, 4]) port2.postMessage(data);
setTimeout(() => {
  port1.onmessage = ({ data }) => {
    console.log(data);
    Promise.resolve().then(() => setTimeout(() => console.log('timer from', data)));
    if (data === 3) port1.close();
  };
  setTimeout(() => console.log('timer'));
}, 50);
