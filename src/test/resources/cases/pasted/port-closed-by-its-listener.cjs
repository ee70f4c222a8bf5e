const { port1, port2 } = new MessageChannel();
port2.on('message', (m) => {
  console.log(m);
  if (m == 2) port2.close();
});
port1.on('close', () => console.log('c1'));
port2.on('close', () => console.log('c2'));
port1.postMessage(1);
port1.postMessage(2);
port1.postMessage(3);
let n = 0;
(function f() {
  console.log('i', n);
  if (++n < 5) setImmediate(f);
})();
