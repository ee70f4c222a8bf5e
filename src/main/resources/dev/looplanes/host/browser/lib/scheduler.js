'use strict';
// scheduler.postTask and scheduler.yield. A task's priority and signal follow its chain of promises.

const { whenAborted } = require('internal/event_target');

const QUEUES = { 'user-blocking': 'USER_BLOCKING', 'user-visible': 'USER_VISIBLE', background: 'BACKGROUND' };
const USUAL = { priority: 'user-visible', signal: undefined };

function schedule(kind, label, queue, delay, inherited, work) {
  return new Promise((resolve, reject) => {
    const { priority, signal } = inherited;
    signal?.throwIfAborted();
    const cancel = native.queueTask(kind, priority, label, queue, delay, () => {
      native.setContext(inherited);
      try {
        resolve(work());
      } catch (error) {
        reject(error);
      }
    });
    if (!signal) return;
    whenAborted(signal, () => {
      cancel();
      reject(signal.reason);
    });
  });
}

const misuse = (fault) => Promise.reject(new TypeError(`Failed to execute 'postTask' on 'Scheduler': ${fault}`));

class Scheduler {
  postTask(callback, options) {
    const { delay = 0, priority = USUAL.priority, signal } = options ?? {};
    if (typeof callback !== 'function') return misuse("parameter 1 is not of type 'Function'.");
    if (!Object.hasOwn(QUEUES, priority)) return misuse(`'${priority}' is not a valid enum value of type TaskPriority.`);
    return schedule('POSTED_TASK', callback, QUEUES[priority], delay, { priority, signal }, callback);
  }

  yield() {
    const inherited = native.getContext() ?? USUAL;
    return schedule('YIELD', 'scheduler.yield', `${QUEUES[inherited.priority]}_CONTINUATION`, 0, inherited, () => {});
  }
}

exports.scheduler = new Scheduler();
