// Iterator and its helpers.
function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => [1, 2, 3, 4, 5].values().drop(1).filter((n) => n % 2 === 0).map((n, i) => n * 10 + i).flatMap((n) => [n, -n]).take(3).toArray());
show(() => { const log = []; function* g() { try { for (let n = 0; ; n++) { log.push(n); yield n; } } finally { log.push('closed'); } } return [[...g().take(2)], g().find((n) => n > 0), log]; });
show(() => [new Set([1, 2]).values().reduce((a, b, i) => a + b + i), 'ab'[Symbol.iterator]().some((c) => c === 'b'), [].keys().every(Boolean)]);
show(() => [].values().reduce((a) => a));
show(() => [].values().take(-1));
show(() => [1].values().flatMap((n) => n).next());
show(() => { let n = 0; return Iterator.from({ next: () => ({ value: n++, done: n > 2 }) }).toArray(); });
show(() => { class Once extends Iterator { next() { return { done: (this.used = !this.used) === false, value: 1 }; } } return new Once().toArray(); });
show(() => new Iterator());
show(() => Iterator());
show(() => { const it = [1, 2].values().map((n) => n); return [String(it), it.return(), it.next()]; });
show(() => [].values().next.call({}));
