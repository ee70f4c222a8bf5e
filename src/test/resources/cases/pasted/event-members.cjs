const t = new EventTarget();
t.addEventListener('a', (e) =>
  console.log(e.bubbles, e.detail, e.eventPhase, e.composed, Object.keys(e), String(e)),
);
const e = new CustomEvent('a', { detail: 1, bubbles: true });
t.dispatchEvent(e);
console.log(e.currentTarget);
console.log(require('events').getEventListeners(t, 'a').length);
