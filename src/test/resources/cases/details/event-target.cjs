// Listeners that come and go during a dispatch, capture listeners, and the rest of Event.
const log = (text) => () => console.log(text);
const fire = (target, type = 'x') => target.dispatchEvent(new Event(type));
let t = new EventTarget();
t.addEventListener('x', () => t.addEventListener('x', log('added by the last')), { once: true });
fire(t); console.log('-'); fire(t);
t = new EventTarget();
t.addEventListener('x', () => t.addEventListener('x', () => { console.log('second'); t.addEventListener('x', log('third')); }));
t.addEventListener('x', log('b'));
fire(t);
t = new EventTarget();
const b = log('b');
t.addEventListener('x', () => { t.removeEventListener('x', b); t.addEventListener('x', b); });
t.addEventListener('x', b);
fire(t); console.log('-');
t = new EventTarget();
t.addEventListener('x', () => { t.removeEventListener('x', b); t.addEventListener('x', log('late')); });
t.addEventListener('x', b);
t.addEventListener('x', log('c'));
fire(t); console.log('-');
t = new EventTarget();
const f = log('f');
t.addEventListener('x', f); t.addEventListener('x', f, true); t.addEventListener('x', f, { capture: true });
fire(t); console.log('-');
t.removeEventListener('x', f, { capture: true }); fire(t); console.log('-');
t.addEventListener('x', f, true); t.removeEventListener('x', f, true); fire(t); console.log('-');
t = new EventTarget();
const stop = new AbortController();
t.addEventListener('x', f, { capture: true, signal: stop.signal }); stop.abort(); fire(t); console.log('-');
t = new EventTarget();
t.addEventListener('x', (e) => {
  e.preventDefault(); e.stopPropagation();
  console.log(e.defaultPrevented, e.returnValue, e.cancelBubble, e.composedPath().length, e.srcElement === t, e.eventPhase === Event.AT_TARGET);
  try { t.dispatchEvent(e); } catch (error) { console.log(error.code); }
}, { passive: true });
const event = new Event('x', { cancelable: true });
console.log(t.dispatchEvent(event), event.composedPath(), event.target === t, event.currentTarget);
t.addEventListener(1, log('one')); fire(t, '1');
try { t.addEventListener('x', 'text'); } catch (error) { console.log(error.code); }
