// An interval is due on a fixed beat, and skips the beats that a long task has covered.
// runtimes: browser
const start = performance.now();
let round = 0;
const interval = setInterval(() => {
  console.log(`at about ${Math.floor((performance.now() - start + 10) / 50) * 50}`);
  if (++round === 1) while (performance.now() - start < 350);
  if (round === 4) clearInterval(interval);
}, 100);
