// A promise written by hand on queueMicrotask interleaves with native ones and can be awaited.
class MyPromise {
  state = 'pending';
  handlers = [];
  constructor(executor) {
    const settle = (state) => (value) => {
      if (this.state !== 'pending') return;
      if (state === 'fulfilled' && value && typeof value.then === 'function') {
        return value.then(settle('fulfilled'), settle('rejected'));
      }
      Object.assign(this, { state, value });
      this.handlers.splice(0).forEach(queueMicrotask);
    };
    try { executor(settle('fulfilled'), settle('rejected')); } catch (e) { settle('rejected')(e); }
  }
  then(ok = (v) => v, fail = (e) => { throw e; }) {
    return new MyPromise((resolve, reject) => {
      const run = () => {
        try { resolve((this.state === 'fulfilled' ? ok : fail)(this.value)); } catch (e) { reject(e); }
      };
      this.state === 'pending' ? this.handlers.push(run) : queueMicrotask(run);
    });
  }
  catch(fail) { return this.then(undefined, fail); }
}
const one = new MyPromise((r) => r(1));
one.then((n) => Promise.resolve(n + 1)).then((n) => { throw n; }).catch((n) => console.log('mine', n));
(async () => console.log('awaited', await one, one))();
[1, 2, 3, 4, 5].reduce((p, n) => p.then(() => console.log('native', n)), Promise.resolve());
