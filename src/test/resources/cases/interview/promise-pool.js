// A pool keeps at most two tasks running, and starts the next when the first of them ends.
async function pool(tasks, limit) {
  const running = new Set();
  const results = [];
  for (const task of tasks) {
    const promise = Promise.resolve().then(task);
    results.push(promise);
    running.add(promise);
    promise.finally(() => running.delete(promise));
    if (running.size >= limit) await Promise.race(running);
  }
  return Promise.all(results);
}
const task = (name, ms) => () => new Promise((resolve) => {
  console.log('start', name);
  setTimeout(() => { console.log('end', name); resolve(name); }, ms);
});
pool([task('a', 250), task('b', 40), task('c', 90), task('d', 10)], 2).then(console.log);
