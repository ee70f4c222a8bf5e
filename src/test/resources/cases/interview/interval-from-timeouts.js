// An interval made of timeouts waits for its async work before it starts the next wait.
function every(ms, work) {
  let stopped = false, id;
  const loop = async () => { await work(); if (!stopped) id = setTimeout(loop, ms); };
  id = setTimeout(loop, ms);
  return () => { stopped = true; clearTimeout(+id); };
}
let runs = 0;
const stop = every(5, async () => {
  console.log('poll', ++runs);
  await new Promise(setImmediate);
  if (runs === 3) setImmediate(stop);
});
process.on('exit', () => console.log({ runs }));
