// Each task starts when its dependencies have finished, and runs only once.
const graph = { app: ['db', 'cache'], db: ['config'], cache: ['config', 'log'], config: [], log: [] };
const started = {};
const run = (name) => (started[name] ??= Promise.all(graph[name].map(run)).then(async () => {
  console.log('start', name);
  return name.toUpperCase();
}));
run('app').then(() => console.log(started));
(async () => { for (let n = 1; n <= 14; n++) { await 0; if (n % 2) console.log('tick', n); } })();
