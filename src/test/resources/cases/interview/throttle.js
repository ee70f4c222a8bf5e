// A throttle lets the first call through at once and the last one at the end of the wait.
function throttle(action, ms) {
  let blocked = false, saved = null;
  return function throttled() {
    if (blocked) { saved = arguments; return; }
    action.apply(null, arguments);
    blocked = true;
    setTimeout(() => {
      blocked = false;
      if (saved) { const args = saved; saved = null; throttled(...args); }
    }, ms);
  };
}
const scroll = throttle((x, y) => console.log('scroll', x, y), 60);
for (let i = 0; i < 5; i++) scroll(i, i * i);
setImmediate(scroll, 9, 9);
