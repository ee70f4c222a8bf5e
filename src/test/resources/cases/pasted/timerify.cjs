function ruler(length = 12) {
  let chain = Promise.resolve();
  for (let i = 0; i < length; i++) chain = chain.then(() => console.log('microtask', i));
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
}

const o = new PerformanceObserver((l) => {
  console.log(l.getEntries().map((e) => [e.name, e.entryType, e.detail, e[0]]));
});
o.observe({ type: 'function' });
const f = performance.timerify(function w(a) {
  return a;
});
console.log(f(1), f.name);
ruler(1);
