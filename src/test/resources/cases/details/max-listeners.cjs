// An event target warns once of too many listeners, and an AbortSignal only if given a limit.
// stderr: Possible EventTarget memory leak detected
const events = require('node:events');
process.on('warning', (w) => console.log(w.name, w.message, w.count, w.type));
const target = new EventTarget();
const { signal } = new AbortController();
console.log(events.getMaxListeners(target));
for (let i = 0; i < 12; i++) target.addEventListener('x', () => {});
events.setMaxListeners(1, signal);
for (let i = 0; i < 3; i++) signal.addEventListener('abort', () => {});
const emitter = new events();
events.setMaxListeners(1, emitter);
const f = () => {};
emitter.on('a', f).on('a', f).off('a', f).on('a', f).on('a', f).off('a', f).on('a', f);
for (const bad of [() => events.setMaxListeners(-1), () => events.setMaxListeners(1, {}), () => events.getMaxListeners({})]) {
  try { bad(); } catch (error) { console.log(error.code); }
}
