setImmediate(() => console.log('a'));
setTimeout(() => console.log('b'), 0);

/* lesson
title: A fix
question: Make it print `a` and then `b`, always.
goal: prints a, b
goal: exits
keep: setImmediate(
explanation: Immediates run in the order in which they were set.
try: Put both in one queue.
replace: setTimeout(
with: setImmediate(
*/
