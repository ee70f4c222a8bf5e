'use strict';
// A toy event loop that follows one wrong rule, or none. Simplicity matters more than reach: a
// program is diagnosed only if it prints the truth here under no wrong rule.

const wrongPromises = require('./wrong_promises.js');

/** @typedef {{run: () => void, due: number, isCleared?: boolean, unref?: () => Job}} Job */
/** @typedef {(...values: unknown[]) => unknown} Callback */
/** @typedef {(globals: object) => Generator} Program */

const MOST_JOBS = 2000;
const MOST_LINES = 50;

/**
 * @param {Program} program
 * @param {string} rule the name of a Misconception, or empty
 * @param {boolean} isModule
 * @param {number} start 1 if a timer of no delay is due as the loop starts, or else 0
 */
function play(program, rule, isModule, start) {
  /** @type {string[]} */
  const writes = [];
  /** @type {Job[][]} */
  const [ticks, microtasks, timers, results, immediates] = [[], [], [], [], []];
  /** What is left of the phase that is under way. @type {Job[]} */
  let batch = [];
  let [phase, now, jobs] = [-1, 0, 0];
  let drainsMicrotasks = isModule;

  /** @param {Job[]} queue @param {() => void} run */
  function enqueue(queue, run) {
    const job = { run, due: now };
    if (rule === 'CALLBACKS_RUN_AT_ONCE' && queue !== results) run();
    else (rule === 'ONE_QUEUE' ? microtasks : queue).push(job);
    return job;
  }

  /** @param {() => void} run @param {unknown} wanted @param {boolean} repeats */
  function setTimer(run, wanted, repeats) {
    const delay = Number(wanted) > 1 ? Number(wanted) : 1;
    if (delay === 1 && !repeats && (rule === 'ONE_QUEUE' || rule === 'CALLBACKS_RUN_AT_ONCE')) return enqueue(timers, run);
    /** @type {Job} */
    const job = { due: 0, run: repeats ? () => { run(); arm(); } : run };
    function arm() {
      job.due = now + delay;
      const later = rule === 'TIMERS_AS_WRITTEN' ? -1 : timers.findIndex((other) => other.due > job.due);
      if (!job.isCleared) timers.splice(later < 0 ? timers.length : later, 0, job);
    }
    arm();
    return job;
  }

  function dueTimers() {
    const isIdle = results.length + immediates.length === 0;
    now = Math.max(now, start, isIdle && timers.length > 0 ? timers[0].due : 0);
    const later = timers.findIndex((job) => job.due > now);
    return timers.splice(0, later < 0 ? timers.length : later);
  }

  function nextOfAPhase() {
    while (batch.length === 0 && timers.length + results.length + immediates.length > 0) {
      phase = (phase + 1) % 3;
      batch = phase === 0 ? dueTimers() : (phase === 1 ? results : immediates).splice(0);
    }
    drainsMicrotasks = false;
    return batch.shift();
  }

  function nextOfAShortQueue() {
    if (rule === 'MICROTASKS_AFTER_THE_PHASE' && batch.length > 0) return undefined;
    const staysOnMicrotasks = drainsMicrotasks && microtasks.length > 0 && rule !== 'TICK_ALWAYS_WINS';
    drainsMicrotasks = staysOnMicrotasks || ticks.length === 0;
    return (drainsMicrotasks ? microtasks : ticks).shift();
  }

  /** False once nothing is left. */
  function runNext() {
    const job = ++jobs < MOST_JOBS && writes.length < MOST_LINES ? (nextOfAShortQueue() ?? nextOfAPhase()) : undefined;
    if (job && !job.isCleared) job.run();
    return job !== undefined;
  }

  /** Whatever microtasks the action queues go before all others. @param {() => void} action */
  function jumpTheQueue(action) {
    const before = microtasks.length;
    action();
    microtasks.unshift(...microtasks.splice(before));
  }

  const promises = wrongPromises(rule, (run) => enqueue(microtasks, run), jumpTheQueue, runNext);
  const queueing = (/** @type {Job[]} */ queue) => (/** @type {Callback} */ callback, /** @type {unknown[]} */ ...values) => enqueue(queue, () => callback(...values));
  const timing = (/** @type {boolean} */ repeats) => (/** @type {Callback} */ callback, /** @type {unknown} */ delay, /** @type {unknown[]} */ ...values) => setTimer(() => callback(...values), delay, repeats);
  const clear = (/** @type {Job | undefined} */ job) => job && (job.isCleared = true);
  const fileCall = (/** @type {unknown[]} */ ...values) => queueing(results)(/** @type {Callback} */ (values.at(-1)), null, '');
  const load = (/** @type {string} */ name) => (name.replace('node:', '') === 'fs' ? { stat: fileCall, readFile: fileCall } : undefined);
  const log = (/** @type {unknown[]} */ ...values) => {
    const isPlain = values.every((value) => typeof value === 'string' && !value.includes('%'));
    writes.push(`${isPlain ? values.join(' ') : require('util').format(...values)}\n`);
  };

  try {
    promises.runEntry(program({
      console: { log, info: log, error() {}, warn() {} },
      process: { nextTick: queueing(ticks), getBuiltinModule: load },
      require: load,
      queueMicrotask: queueing(microtasks),
      setImmediate: queueing(immediates),
      setTimeout: timing(false),
      setInterval: timing(true),
      clearImmediate: clear,
      clearTimeout: clear,
      clearInterval: clear,
      Promise: promises.Promise,
      $async: promises.runAsync,
      $awaited: (/** @type {unknown} */ value) => value,
    }));
    while (runNext());
  } catch {
    // An uncaught error ends the process.
  }
  return writes;
}

/**
 * Prints each rule that gives another output than the truth, and then that output's writes.
 * @param {Program} program
 * @param {string[]} rules
 * @param {boolean} isModule
 * @param {string} truth
 */
module.exports = (program, rules, isModule, truth) => {
  const start = [0, 1].find((each) => play(program, '', isModule, each).join('') === truth);
  for (const rule of start === undefined ? [] : rules) {
    const writes = play(program, rule, isModule, Number(start));
    if (writes.join('') !== truth) console.log(`${rule}\0${writes.join('\0')}`);
  }
};
