'use strict';
// Marks, measures and timed functions, and the observers that hear of them in the check phase.

const OBSERVED_TYPES = ['function', 'mark', 'measure'];

class PerformanceEntry {
  constructor(entryType, name, startTime, duration, detail = null) {
    Object.assign(this, { name: String(name), entryType, startTime, duration, detail });
  }

  toJSON() {
    return { ...this };
  }
}

class PerformanceMark extends PerformanceEntry {}
class PerformanceMeasure extends PerformanceEntry {}
class PerformanceNodeEntry extends PerformanceEntry {}

const inOrder = (entries) => entries.toSorted((a, b) => a.startTime - b.startTime);

const queriesOver = (entries) => ({
  getEntries: () => inOrder(entries),
  getEntriesByName: (name, type) =>
    inOrder(entries.filter((entry) => entry.name === name && entry.entryType === (type ?? entry.entryType))),
  getEntriesByType: (type) => inOrder(entries.filter((entry) => entry.entryType === type)),
});

const timeline = [];
const subscriptions = new Set();
const due = new Set();
let isDeliveryQueued = false;

function deliverEntries() {
  isDeliveryQueued = false;
  const now = [...due];
  due.clear();
  for (const { observer, callback, unread } of now) {
    callback.call(observer, queriesOver(unread.splice(0)), observer);
  }
}

function offer(subscription, entry) {
  if (!subscription.types.has(entry.entryType)) return;
  subscription.unread.push(entry);
  due.add(subscription);
  if (!isDeliveryQueued) native.setImmediate(deliverEntries);
  isDeliveryQueued = true;
}

function publish(entry) {
  if (entry.entryType !== 'function') timeline.push(entry);
  for (const subscription of subscriptions) offer(subscription, entry);
  return entry;
}

class PerformanceObserver {
  #subscription;

  constructor(callback) {
    require('internal/checks').requireType(callback, 'callback', 'function');
    this.#subscription = { observer: this, callback, types: new Set(), unread: [] };
  }

  observe({ type, entryTypes, buffered } = {}) {
    const subscription = this.#subscription;
    if (entryTypes) subscription.types.clear();
    for (const name of entryTypes ?? [type]) {
      if (!OBSERVED_TYPES.includes(name)) native.unsupported(`performance entries of type ${name}`);
      subscription.types.add(name);
    }
    subscriptions.add(subscription);
    if (!buffered) return;
    for (const entry of timeline) if (entry.entryType === type) offer(subscription, entry);
  }

  takeRecords() {
    return this.#subscription.unread.splice(0);
  }

  disconnect() {
    subscriptions.delete(this.#subscription);
    due.delete(this.#subscription);
    this.#subscription.types.clear();
    this.takeRecords();
  }
}

function timeOf(mark) {
  if (typeof mark === 'number' || mark === undefined) return mark;
  const found = timeline.findLast(({ entryType, name }) => entryType === 'mark' && name === mark);
  if (found) return found.startTime;
  throw new DOMException(`The "${mark}" performance mark has not been set`, 'SyntaxError');
}

function measure(name, from, to) {
  const { duration, detail, ...ends } = typeof from === 'object' ? { end: to, ...from } : { start: from, end: to };
  const end = timeOf(ends.end) ?? (duration === undefined ? native.now() : timeOf(ends.start) + duration);
  const start = timeOf(ends.start) ?? end - (duration ?? end);
  return publish(new PerformanceMeasure('measure', name, start, end - start, structuredClone(detail)));
}

function timerify(action, options) {
  require('internal/checks').requireType(action, 'fn', 'function');
  if (options?.histogram) native.unsupported('the histogram option of timerify');
  function timed(...args) {
    const start = native.now();
    const report = () => publish(Object.assign(
      new PerformanceNodeEntry('function', action.name, start, native.now() - start, args), args));
    const result = new.target ? new action(...args) : action.apply(this, args);
    if (!new.target && typeof result?.finally === 'function') return result.finally(report);
    report();
    return result;
  }
  return Object.defineProperties(timed, {
    length: { value: action.length },
    name: { value: `timerified ${action.name}` },
  });
}

const clearing = (type) => (name) => {
  const kept = timeline.filter((entry) => entry.entryType !== type || (name ?? entry.name) !== entry.name);
  timeline.length = 0;
  for (const entry of kept) timeline.push(entry);
};

exports.classes = { PerformanceEntry, PerformanceMark, PerformanceMeasure, PerformanceObserver };
exports.methods = {
  ...queriesOver(timeline),
  clearMarks: clearing('mark'),
  clearMeasures: clearing('measure'),
  mark: (name, options) => publish(
    new PerformanceMark('mark', name, options?.startTime ?? native.now(), 0, structuredClone(options?.detail))),
  measure,
  timerify,
};
