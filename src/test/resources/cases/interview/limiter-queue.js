// A limiter queues calls, and each finally starts the next.
const limiter = (most) => {
  const waiting = [];
  let active = 0;
  const next = () => { active--; waiting.shift()?.(); };
  return (job) => new Promise((resolve, reject) => {
    const run = () => { active++; job().then(resolve, reject).finally(next); };
    active < most ? run() : waiting.push(run);
  });
};
const limit = limiter(2);
Promise.allSettled([1, 2, 3, 4, 5].map((n) => limit(async () => {
  console.log('run', n);
  for (let i = 0; i < n; i++) await null;
  if (n % 2 === 0) throw n;
  return n;
}))).then((results) => console.log(results));
