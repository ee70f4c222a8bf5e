setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
setTimeout(() => Promise.reject(new Error('no')), 50);

/* lesson
title: A choice
question: Which is printed first?
wrong: `timeout`
because: Not if the script is quick.
wrong: `immediate`
because: Not if the script is slow.
right: Either
explanation: It is a race.
*/
