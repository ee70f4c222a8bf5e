function ruler(length = 12) {
  let chain = Promise.resolve();
  for (let i = 0; i < length; i++) chain = chain.then(() => console.log('microtask', i));
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
}

const { PerformanceObserver, performance } = require('perf_hooks');
const o = new PerformanceObserver((l, ob) => {
  console.log(
    l.getEntries().map((e) => e.name + e.entryType),
    ob === o,
  );
  o.disconnect();
});
o.observe({ entryTypes: ['measure', 'mark'] });
setImmediate(() => console.log('before'));
performance.mark('a');
performance.mark('b');
performance.measure('m', 'a', 'b');
ruler(1);
