// title: A blocked loop makes timers late
// A delay is the least that a timer will wait.
const start = Date.now();

setTimeout(function alarm() {
  const late = Date.now() - start >= 200;
  console.log(late ? 'late' : 'on time');
}, 50);

while (Date.now() - start < 200) {
  // The timer falls due, but the stack is busy.
}
console.log('work done');
