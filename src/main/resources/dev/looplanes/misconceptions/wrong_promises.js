'use strict';
// Promises and async functions for the toy loop. An async function arrives as a generator.

/** @typedef {(value: unknown) => void} Settle */
/** @typedef {(resolve: Settle, reject: Settle) => void} Executor */
/** @typedef {((value: unknown) => unknown) | undefined} Handler */

const Native = Promise;

/**
 * @param {string} rule
 * @param {(job: () => void) => void} microtask
 * @param {(action: () => void) => void} jumpTheQueue
 * @param {() => boolean} runNext
 */
module.exports = (rule, microtask, jumpTheQueue, runNext) => {
  /** For what carries a chain on. @type {(action: () => void) => void} */
  const carryOn = rule === 'CHAIN_RUNS_TO_ITS_END' ? jumpTheQueue : (action) => action();
  const idle = () => {};

  class Toy {
    /** @type {{isRejected: boolean, value: unknown} | undefined} */
    outcome;
    /** @type {(() => void)[]} */
    waiters = [];

    /** @param {Executor} executor */
    constructor(executor) {
      if (rule === 'EXECUTOR_RUNS_LATER' && executor !== idle) microtask(() => execute(this, executor));
      else execute(this, executor);
    }

    /** @param {Handler} [onFulfilled] @param {Handler} [onRejected] */
    then(onFulfilled, onRejected) {
      const next = new Toy(idle);
      react(this, (isRejected, value) => {
        const handler = isRejected ? onRejected : onFulfilled;
        if (typeof handler === 'function') conclude(next, () => handler(value));
        else carryOn(() => (isRejected ? settle(next, true, value) : resolve(next, value)));
      });
      return next;
    }

    /** @param {Handler} onRejected */
    catch(onRejected) {
      return this.then(undefined, onRejected);
    }

    /** @param {() => unknown} action */
    finally(action) {
      return this.then(
        (value) => Toy.resolve(action()).then(() => value),
        (error) => Toy.resolve(action()).then(() => { throw error; }),
      );
    }

    /** @param {unknown} value @returns {Toy} */
    static resolve(value) {
      return value instanceof Toy ? value : execute(new Toy(idle), (fulfil) => fulfil(value));
    }

    /** @param {unknown} error */
    static reject(error) {
      return execute(new Toy(idle), (_, reject) => reject(error));
    }
  }

  // The real combinators work on any constructor that calls its executor at once.
  /** @param {Executor} executor */
  function Eager(executor) {
    return execute(new Toy(idle), executor);
  }
  Eager.resolve = Toy.resolve;
  for (const name of ['all', 'allSettled', 'any', 'race']) Reflect.set(Toy, name, Reflect.get(Native, name).bind(Eager));

  /** @param {Toy} promise @param {Executor} executor */
  function execute(promise, executor) {
    let isResolved = false;
    const once = (/** @type {Settle} */ action) => (/** @type {unknown} */ value) => {
      if (!isResolved) {
        isResolved = true;
        action(value);
      }
    };
    const reject = once((error) => settle(promise, true, error));
    try {
      executor(once((value) => resolve(promise, value)), reject);
    } catch (error) {
      reject(error);
    }
    return promise;
  }

  /** @param {Toy} promise @param {boolean} isRejected @param {unknown} value */
  function settle(promise, isRejected, value) {
    promise.outcome = { isRejected, value };
    promise.waiters.splice(0).forEach((waiter) => waiter());
  }

  /** @param {Toy} promise @param {(isRejected: boolean, value: unknown) => void} action */
  function whenSettled(promise, action) {
    if (promise.outcome) action(promise.outcome.isRejected, promise.outcome.value);
    else promise.waiters.push(() => whenSettled(promise, action));
  }

  /** @param {Toy} promise @param {(isRejected: boolean, value: unknown) => void} action */
  function react(promise, action) {
    whenSettled(promise, (isRejected, value) => microtask(() => action(isRejected, value)));
  }

  /** @param {Toy} promise @param {unknown} value */
  function resolve(promise, value) {
    /** @type {(isRejected: boolean, outcome: unknown) => void} */
    const follow = (isRejected, outcome) => settle(promise, isRejected, outcome);
    if (!(value instanceof Toy)) follow(false, value);
    else if (rule === 'RETURNED_PROMISE_IS_FREE') whenSettled(value, follow);
    else microtask(() => carryOn(() => react(value, (isRejected, outcome) => carryOn(() => follow(isRejected, outcome)))));
  }

  /** @param {Toy} promise @param {() => unknown} work */
  function conclude(promise, work) {
    try {
      const value = work();
      carryOn(() => resolve(promise, value));
    } catch (error) {
      carryOn(() => settle(promise, true, error));
    }
  }

  /**
   * @param {Generator} body
   * @param {Toy} promise
   * @param {[isRejected: boolean, value: unknown]} [resumedWith]
   */
  function drive(body, promise, resumedWith) {
    const then = resumedWith ? carryOn : (/** @type {() => void} */ action) => action();
    /** @type {IteratorResult<unknown>} */
    let step;
    try {
      step = resumedWith?.[0] ? body.throw(resumedWith[1]) : body.next(resumedWith?.[1]);
    } catch (error) {
      return then(() => settle(promise, true, error));
    }
    if (step.done) return then(() => resolve(promise, step.value));
    const awaited = Toy.resolve(step.value);
    /** @type {(isRejected: boolean, value: unknown) => void} */
    const resume = (isRejected, value) => drive(body, promise, [isRejected, value]);
    const blocks = rule === 'AWAIT_HOLDS_UP_ITS_CALLER';
    while (blocks && !awaited.outcome && runNext());
    if (awaited.outcome && (blocks || rule === 'READY_AWAIT_DOES_NOT_PAUSE')) return whenSettled(awaited, resume);
    return then(() => react(awaited, resume));
  }

  return {
    Promise: Toy,
    runAsync(/** @type {Generator} */ body) {
      const promise = new Toy(idle);
      if (rule === 'ASYNC_STARTS_LATER') microtask(() => drive(body, promise));
      else drive(body, promise);
      return promise;
    },
    runEntry(/** @type {Generator} */ body) {
      const promise = new Toy(idle);
      drive(body, promise);
      if (promise.outcome?.isRejected) throw promise.outcome.value;
    },
  };
};
