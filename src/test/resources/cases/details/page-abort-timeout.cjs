// The stack empties after each listener of a signal that times out.
// runtimes: browser
const signal = AbortSignal.timeout(20);
for (const [name, target] of [['first', signal], ['second', signal], ['follower', AbortSignal.any([signal])]]) {
  target.addEventListener('abort', () => {
    console.log(name, target.reason.name);
    queueMicrotask(() => console.log('microtask of', name));
  });
}
