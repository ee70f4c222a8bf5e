// Each port has one message at a time in the task queue.
// runtimes: browser
setTimeout(() => {
  const [a, b] = [new MessageChannel(), new MessageChannel()];
  a.port1.onmessage = ({ data }) => {
    console.log(data);
    if (data === 'a1') setTimeout(() => console.log('timer from a1'));
    if (data === 'a3') { a.port2.postMessage('a4'); setTimeout(() => console.log('timer from a3')); }
  };
  b.port1.onmessage = ({ data }) => console.log(data);
  for (const data of ['a1', 'a2', 'a3']) a.port2.postMessage(data);
  for (const data of ['b1', 'b2']) b.port2.postMessage(data);
  setTimeout(() => console.log('timer'));
}, 50);
