// Nested timers of 0 ms run at once until they are clamped, and then once a second.
// runtimes: browser
// hide: 4 s
let depth = 0;
let last = 0;
function again() {
  const seconds = Math.round((performance.now() - last) / 1000);
  last = performance.now();
  // The first that is clamped waits for any part of a second.
  if (++depth !== 7) console.log(depth, seconds);
  if (depth < 9) setTimeout(again);
}
document.onvisibilitychange = () => {
  if (!document.hidden) return;
  last = performance.now();
  setTimeout(again);
};
