// Timeouts and intervals share their ids, so either clear function stops either.
// runtimes: browser
let rounds = 0;
const interval = setInterval((step) => {
  console.log(`round ${(rounds += step)}`);
  if (rounds === 3) clearTimeout(String(interval));
  if (rounds === 1) throw new Error('an interval outlives a throw');
}, 20, 1);
const timeout = setTimeout(() => console.log('never'), 10);
clearInterval(timeout);
onerror = () => true;
console.log(`next id: ${timeout - interval}, first frame id: ${requestAnimationFrame(() => {})}`);
setTimeout(console.log('called at once'), 10);
for (const wrong of [() => requestAnimationFrame(1), () => queueMicrotask(), () => setTimeout()]) {
  try { wrong(); } catch (error) { console.log(`${error}`); }
}
