function ruler(length = 12) {
  let chain = Promise.resolve();
  for (let i = 0; i < length; i++) chain = chain.then(() => console.log('microtask', i));
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
}

Array.fromAsync([Promise.resolve(1), 2]).then(console.log);
Array.fromAsync(
  (async function* () {
    yield 1;
  })(),
  (x) => x * 2,
).then(console.log);
Array.fromAsync({ length: 1, 0: Promise.resolve(7) }).then(console.log);
ruler();
