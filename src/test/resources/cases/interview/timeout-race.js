// Racing against a timer gives up on slow work, and finally clears the timer.
class TimeoutError extends Error { name = 'TimeoutError'; }
function within(ms, work) {
  let id;
  const limit = new Promise((_, reject) => { id = setTimeout(reject, ms, new TimeoutError(`${ms} ms`)); });
  return Promise.race([work, limit]).finally(() => clearTimeout(id));
}
const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
(async () => {
  console.log(await within(5000, after(5, 'quick')));
  await within(10, after(90, 'slow')).catch((e) => console.log(`${e}`, e.stack.split('\n')[0]));
})();
