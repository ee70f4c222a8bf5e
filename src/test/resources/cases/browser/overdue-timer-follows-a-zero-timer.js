// A timer that falls due during a task joins the queue only afterwards, behind a 0 ms timer set meanwhile.
// runtimes: browser
setTimeout(() => {
  setTimeout(() => console.log('10 ms'), 10);
  setTimeout(() => console.log('5 ms'), 5);
  const until = Date.now() + 30;
  while (Date.now() < until);
  setTimeout(() => console.log('0 ms'), 0);
}, 40);
