// Every way out of a block disposes of its resources, the last one first.
// runtimes: node node26
const open = (name, fails) => ({ [Symbol.dispose]() { console.log('dispose', name, this !== undefined); if (fails) throw new Error(name); } });
const show = (e) => (e instanceof SuppressedError ? `[${show(e.error)} over ${show(e.suppressed)}]` : e.message);
const attempt = (f) => { try { console.log('gave', f()); } catch (e) { console.log(e.name, show(e)); } };
using last = open('top level');

attempt(() => { using a = open('a'), b = null, c = open('c'); { using d = open('d'); } return 1; });
attempt(() => { using a = open('a', true), b = open('b', true); throw new Error('body'); });
attempt(() => { using a = open('a', true); return 1; });
attempt(() => { using a = open('a'); if (a) return 2; using b = open('never'); });
attempt(() => { using a = open('a'), b = {}; });
attempt(() => { using a = 1; });
attempt(() => { try { using a = open('a'); return 3; } finally { console.log('finally'); } });
attempt(() => { const r = open('first method'); using a = r; r[Symbol.dispose] = null; });
attempt(() => { outer: for (using a of [open(1), undefined, open(2), open(3)]) { using b = open('inner'); if (a) continue outer; break; } });
attempt(() => { let i = 0; for (using a = open('head'); i < 2; i++) console.log(i); });
attempt(() => { function* g() { using a = open('generator'); yield 1; } const [x] = g(); return x; });
attempt(() => { class A { static { using a = open('static'); } } });
attempt(() => { let using = [5], of = 0; for (using of using); using
  of; return using; });
attempt(() => { using t = setTimeout(() => console.log('never'), 1); });
const made = new SuppressedError(1, 2, 'm');
console.log(Reflect.ownKeys(made), made.error, made.suppressed, String(made), SuppressedError.length, Symbol.asyncDispose);
