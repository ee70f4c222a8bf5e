// An observable delivers synchronously unless an operator moves it to a queue.
const create = (subscribe) => ({ subscribe, pipe(...operators) { return operators.reduce((o, op) => op(o), this); } });
const of = (...values) => create(({ next, complete }) => { values.forEach((v) => next(v)); complete?.(); });
const map = (fn) => (source) => create((o) => source.subscribe({ ...o, next: (v) => o.next(fn(v)) }));
const on = (schedule) => (source) => create((o) => source.subscribe({ next: (v) => schedule(() => o.next(v)) }));
for (const [name, schedule] of Object.entries({ setImmediate, queueMicrotask, tick: process.nextTick, now: (f) => f() })) {
  of(1, 2).pipe(map((n) => n ** 2), on(schedule)).subscribe({ next: (n) => console.log(name.padEnd(15, '.'), n) });
}
