// From one wake-up to the next is a second, for each kind of delay, and an interval makes up no ticks.
// runtimes: browser
// hide: 6 s
const waits = {
  timeout: (done) => setTimeout(done, 50),
  posted: (done) => scheduler.postTask(done, { delay: 50 }),
  signal: (done) => { AbortSignal.timeout(50).onabort = done; },
  zero: (done) => setTimeout(done),
};
addEventListener('visibilitychange', async () => {
  if (!document.hidden) return;
  let ticks = 0;
  const interval = setInterval(() => ticks++, 100);
  await new Promise(waits.timeout);
  for (const [name, wait] of Object.entries(waits)) {
    const start = performance.now();
    await new Promise(wait);
    console.log(name, Math.round((performance.now() - start) / 1000), 's');
  }
  clearInterval(interval);
  console.log('few ticks:', ticks <= 6);
});
