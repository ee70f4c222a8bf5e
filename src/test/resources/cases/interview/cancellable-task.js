// An abort signal cancels a chain of steps between two of them.
const wait = (ms, signal) => new Promise((resolve, reject) => {
  signal.throwIfAborted();
  const id = setTimeout(resolve, ms);
  signal.addEventListener('abort', () => { clearTimeout(id); reject(signal.reason); }, { once: true });
});
const controller = new AbortController();
controller.signal.onabort = (event) => console.log('on' + event.type, event.target.aborted);
(async () => {
  try {
    for (const ms of [5, 5000]) { await wait(ms, AbortSignal.any([controller.signal])); console.log('step', ms); }
  } catch (error) {
    console.log(error.name, error.code, error.message, error instanceof DOMException, controller);
  }
})();
setTimeout(() => controller.abort(), 70);
