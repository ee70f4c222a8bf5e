// title: The stack empties first
// No callback interrupts code that is running.
function square(n) {
  return n * n;
}

function report(n) {
  console.log('squared:', square(n));
}

setTimeout(function later() {
  report(3);
}, 0);

report(2);
console.log('script ends');
