// Reading a body takes a task, and a timed-out signal aborts in a task.
// runtimes: browser
setTimeout(() => {
  new Response('{"a":1}').json().then(({ a }) => console.log(`body ${a}`));
  Promise.resolve().then(() => 0).then(() => 0).then(() => 0).then(() => 0).then(() => 0).then(() => console.log('six microtasks'));
  const signal = AbortSignal.timeout(40);
  signal.onabort = () => {
    console.log(`${signal.reason}`);
    queueMicrotask(() => console.log('microtask'));
  };
  fetch('https://example.invalid/', { signal: AbortSignal.abort() }).catch((error) => console.log(`${error}`));
}, 40);
