// Work that is cut into slices lets the other queues through between them.
function* primes() { outer: for (let n = 2; ; n++) { for (let d = 2; d * d <= n; d++) if (n % d === 0) continue outer; yield n; } }
function inSlices(iterator, slices, done) {
  const [a, b, c] = { [Symbol.iterator]: () => ({ next: () => iterator.next() }) };
  console.log(a, b, c);
  process.nextTick(console.log, 'between');
  slices > 1 ? setImmediate(inSlices, iterator, slices - 1, done) : done(iterator.return('stopped'));
}
inSlices(primes(), 3, console.log);
setImmediate(() => console.log(primes().filter((n) => n % 4 === 1).take(3).toArray()));
