'use strict';
// The simulated clock, and the measures of the loop that are taken from it.

const entries = [];

function record(entryType, name, startTime, duration) {
  const entry = { name, entryType, startTime, duration, detail: null };
  entries.push(entry);
  return entry;
}

function timeOf(mark) {
  const found = entries.findLast(({ entryType, name }) => entryType === 'mark' && name === mark);
  if (found) return found.startTime;
  if (typeof mark !== 'string') native.unsupported('performance.measure with options');
  throw new DOMException(`The "${mark}" performance mark has not been set`, 'SyntaxError');
}

const clearing = (type) => (name) => {
  const kept = entries.filter((entry) => entry.entryType !== type || (name !== undefined && entry.name !== name));
  entries.splice(0, entries.length, ...kept);
};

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
  mark: (name) => record('mark', name, native.now(), 0),
  measure(name, from, to) {
    const start = from === undefined ? 0 : timeOf(from);
    return record('measure', name, start, (to === undefined ? native.now() : timeOf(to)) - start);
  },
  getEntries: () => entries.toSorted((a, b) => a.startTime - b.startTime),
  getEntriesByName: (name) => performance.getEntries().filter((entry) => entry.name === name),
  getEntriesByType: (type) => performance.getEntries().filter((entry) => entry.entryType === type),
  clearMarks: clearing('mark'),
  clearMeasures: clearing('measure'),
};
native.refuse(performance, 'performance', 'nodeTiming timerify toJSON');

module.exports = {
  eventLoopUtilization,
  monitorEventLoopDelay: (options) => new (require('internal/loop_delay'))(options),
  performance,
};
native.refuse(module.exports, 'perf_hooks', `
  Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver constants
  createHistogram timerify`);
