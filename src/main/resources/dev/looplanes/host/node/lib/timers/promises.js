'use strict';
// Plain timers and immediates whose callback resolves a promise.

const errors = () => require('internal/errors');

function checkDelay(delay) {
  if (native.quirks.PROMISED_TIMERS_TAKE_STRINGS) return;
  if (delay !== undefined && typeof delay !== 'number') errors().requireType(delay, 'delay', 'number');
}

function aborted(signal) {
  const { AbortError } = errors();
  return new AbortError(signal);
}

function waitFor(start, clear, { signal, ref = true } = {}) {
  let cancel;
  const waiting = new Promise((resolve, reject) => {
    if (signal?.aborted) throw aborted(signal);
    const handle = start(resolve);
    if (!ref) handle.unref();
    cancel = () => {
      clear(handle);
      reject(aborted(signal));
    };
    signal?.addEventListener('abort', cancel);
  });
  if (!signal || !cancel) return waiting;
  // Tidying up costs Node two microtasks more than `finally` alone.
  return waiting.finally(() => signal.removeEventListener('abort', cancel)).then().then();
}

function setTimeout(delay, value, options) {
  return waitFor((resolve) => {
    checkDelay(delay);
    return native.setTimeout(resolve, delay, value);
  }, native.clearTimeout, options);
}

function setImmediate(value, options) {
  return waitFor((resolve) => native.setImmediate(resolve, value), native.clearImmediate, options);
}

// Runs that fall due while the consumer is busy are all yielded later.
async function* setInterval(delay, value, { signal, ref = true } = {}) {
  checkDelay(delay);
  let owed = 0;
  let wake = null;
  const interval = native.setInterval(function yieldValue() {
    owed++;
    wake?.();
    wake = null;
  }, delay);
  const cancel = () => {
    native.clearInterval(interval);
    wake?.(Promise.reject(aborted(signal)));
  };
  if (!ref) interval.unref();
  signal?.addEventListener('abort', cancel);
  try {
    while (!signal?.aborted) {
      if (owed === 0) await new Promise((resolve) => { wake = resolve; });
      for (; owed > 0; owed--) yield value;
    }
    throw aborted(signal);
  } finally {
    signal?.removeEventListener('abort', cancel);
    native.clearInterval(interval);
  }
}

const scheduler = {
  wait: (delay, options) => setTimeout(delay, undefined, options),
  yield: () => setImmediate(),
};

module.exports = { scheduler, setImmediate, setInterval, setTimeout };
