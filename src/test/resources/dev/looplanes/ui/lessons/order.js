setTimeout(() => console.log('timeout'), 0);
Promise.resolve().then(() => console.log('then'));
console.log('script');

/* lesson
title: An order
question: In which order do they print?
ask: order
explanation: The script, its microtask, and then the timer.
try: Make the timer a microtask.
replace: setTimeout(
with: queueMicrotask(
*/
