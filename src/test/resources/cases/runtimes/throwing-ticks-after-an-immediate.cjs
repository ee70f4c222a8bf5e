// runtimes: node node26 node18 node10
// Each handled throw drops a drain and queues an immediate of Node's own, which brings the next one.
const order = [];
process.on('uncaughtException', (error) => order.push(error.message));
process.on('exit', () => console.log(order.join(' ')));
setTimeout(setImmediate, 60, () => {
  for (let n = 0; n < 9; n++) process.nextTick(() => { throw new Error(n); });
  setImmediate(() => {
    order.push('first');
    setImmediate(() => order.push('second'));
  });
});
