'use strict';
// The simulated clock, and the measures of the loop that are taken from it.

function eventLoopUtilization(first, second) {
  const now = { idle: native.loopSlept(), active: native.loopAge() - native.loopSlept() };
  const [later, earlier] = second ? [first, second] : [now, first];
  const idle = later.idle - (earlier?.idle ?? 0);
  const active = later.active - (earlier?.active ?? 0);
  return { idle, active, utilization: native.loopAge() > 0 ? active / (idle + active) : 0 };
}

const performance = {
  now: () => native.now(),
  timeOrigin: native.timeOrigin,
  eventLoopUtilization,
};
const entries = () => require('internal/performance_entries');
const ABOUT_ENTRIES = 'clearMarks clearMeasures getEntries getEntriesByName getEntriesByType mark measure timerify';
for (const name of ABOUT_ENTRIES.split(' ')) performance[name] = (...args) => entries().methods[name](...args);

module.exports = {
  eventLoopUtilization,
  monitorEventLoopDelay: (options) => new (require('internal/loop_delay'))(options),
  performance,
  timerify: performance.timerify,
};
for (const name of ['PerformanceEntry', 'PerformanceMark', 'PerformanceMeasure', 'PerformanceObserver']) {
  Object.defineProperty(module.exports, name, { enumerable: true, get: () => entries().classes[name] });
}
