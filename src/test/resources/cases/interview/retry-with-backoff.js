// A retry doubles its wait until the action succeeds or the attempts run out.
const sleep = (ms) => new Promise((r) => setTimeout(r, ms));
async function retry(action, { attempts = 3, wait = 2 } = {}) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await action(attempt);
    } catch (error) {
      console.log(`attempt ${attempt}: ${error.message}`);
      if (attempt === attempts) throw new Error('gave up', { cause: error });
      await sleep(wait * 2 ** attempt);
    }
  }
}
retry(async (n) => { if (n < 3) throw new Error('busy'); return 'ok'; })
  .then(console.log)
  .then(() => retry(() => Promise.reject(new RangeError('no')), { attempts: 2 }))
  .catch((error) => console.log(error.message, error.cause.name));
