'use strict';
// MutationObserver. However many changes there are, one microtask calls every observer.

const { runAtOnce } = require('internal/event_target');
const { fixed } = require('dom/lists');

const registrations = new WeakMap();
const withRecords = new Set();
let observersMade = 0;
let isQueued = false;

function* deliveries() {
  isQueued = false;
  const oldestFirst = [...withRecords].sort((a, b) => a.age - b.age);
  withRecords.clear();
  for (const { callback, observer, records } of oldestFirst) {
    if (records.length > 0) yield { run: () => callback.call(observer, records.splice(0), observer) };
  }
}

class MutationRecord {
  constructor(type, target, details) {
    const blank = { addedNodes: [], removedNodes: [], previousSibling: null, nextSibling: null, attributeName: null };
    Object.assign(this, { type, target }, blank, details);
    this.addedNodes = fixed(this.addedNodes);
    this.removedNodes = fixed(this.removedNodes);
  }
}

native.refuse(MutationRecord.prototype, 'MutationRecord');

// The type is attributes, characterData or childList.
function noteMutation(type, target, details) {
  const oldValues = new Map();
  for (let node = target; node; node = node.parentNode) {
    for (const [watcher, options] of registrations.get(node) ?? []) {
      const isFiltered = type === 'attributes' && options.attributeFilter?.includes(details.attributeName) === false;
      if (!options[type] || isFiltered || !(node === target || options.subtree)) continue;
      const wantsOld = type === 'attributes' ? options.attributeOldValue : options.characterDataOldValue;
      oldValues.set(watcher, wantsOld ? (details.oldValue ?? null) : (oldValues.get(watcher) ?? null));
    }
  }
  for (const [watcher, oldValue] of oldValues) {
    watcher.records.push(new MutationRecord(type, target, { ...details, oldValue }));
    withRecords.add(watcher);
    if (!isQueued) native.notifyObservers(() => runAtOnce(deliveries()));
    isQueued = true;
  }
}

const misuse = (fault) => new TypeError(`Failed to execute 'observe' on 'MutationObserver': ${fault}`);

class MutationObserver {
  #watcher;
  #observed = new Set();

  constructor(callback) {
    if (typeof callback !== 'function') {
      throw new TypeError("Failed to construct 'MutationObserver': parameter 1 is not of type 'Function'.");
    }
    this.#watcher = { age: observersMade++, callback, observer: this, records: [] };
  }

  observe(node, given) {
    if (!node?.nodeType) throw misuse("parameter 1 is not of type 'Node'.");
    const options = { ...given };
    options.attributes ??= 'attributeOldValue' in options || 'attributeFilter' in options;
    options.characterData ??= 'characterDataOldValue' in options;
    if (!options.attributes && !options.characterData && !options.childList) {
      throw misuse("The options object must set at least one of 'attributes', 'characterData', or 'childList' to true.");
    }
    if (!registrations.has(node)) registrations.set(node, new Map());
    registrations.get(node).set(this.#watcher, options);
    this.#observed.add(node);
  }

  disconnect() {
    for (const node of this.#observed) registrations.get(node).delete(this.#watcher);
    this.#observed.clear();
    this.takeRecords();
  }

  takeRecords() {
    return this.#watcher.records.splice(0);
  }
}

module.exports = { MutationObserver, noteMutation };
