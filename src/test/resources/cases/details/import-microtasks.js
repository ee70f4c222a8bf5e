// How many generations of microtasks import() takes: at first, again, and when it fails.
// runtimes: node node26
let generations;
async function count(label, start) {
  await new Promise((resolve) => setTimeout(resolve, 5));
  generations = 0;
  let chain = Promise.resolve();
  for (let i = 0; i < 40; i++) chain = chain.then(() => generations++);
  const report = () => console.log(label, generations);
  await start().then(report, report);
}
count('first', () => import('fs')).then(() => count('again', () => import('fs'))).then(() => count('missing', () => import('nope')));
