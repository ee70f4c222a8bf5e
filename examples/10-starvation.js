// title: Starving the loop
// The loop cannot turn until nextTick is empty.
let ticks = 0;

setTimeout(function starved() {
  console.log('timer ran after', ticks, 'ticks');
}, 1);

function spin() {
  ticks += 1;
  if (ticks < 100000) process.nextTick(spin);
}

spin();
