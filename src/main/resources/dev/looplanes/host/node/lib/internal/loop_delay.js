'use strict';
// monitorEventLoopDelay: the time between the runs of an unref'd interval, in nanoseconds.

const NO_MINIMUM = 9223372036854776000;

module.exports = class ELDHistogram {
  #resolution;
  #samples = [];
  #interval = null;
  #previous = null;

  constructor({ resolution = 10 } = {}) {
    this.#resolution = resolution;
  }

  enable() {
    if (this.#interval) return false;
    this.#previous = null;
    const sampleLoopDelay = () => {
      const now = native.now();
      if (this.#previous !== null) this.#samples.push(Math.round((now - this.#previous) * 1e6));
      this.#previous = now;
    };
    this.#interval = native.setInterval(sampleLoopDelay, this.#resolution).unref();
    return true;
  }

  disable() {
    const wasEnabled = this.#interval !== null;
    native.clearInterval(this.#interval);
    this.#interval = null;
    return wasEnabled;
  }

  reset() {
    this.#samples = [];
    this.#previous = null;
  }

  get count() {
    return this.#samples.length;
  }

  get exceeds() {
    return 0;
  }

  get min() {
    return this.#samples.reduce((a, b) => Math.min(a, b), NO_MINIMUM);
  }

  get max() {
    return this.#samples.reduce((a, b) => Math.max(a, b), 0);
  }

  get mean() {
    return this.#samples.reduce((a, b) => a + b, 0) / this.count;
  }

  get stddev() {
    const { mean } = this;
    return Math.sqrt(this.#samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / this.count);
  }

  percentile(percent) {
    const rank = Math.max(Math.round((percent / 100) * this.count), 1);
    return this.#samples.toSorted((a, b) => a - b)[rank - 1] ?? 0;
  }
};

require('internal/disposal').onDispose(module.exports, function dispose() { this.disable(); });
