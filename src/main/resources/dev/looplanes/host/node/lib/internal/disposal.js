'use strict';
// Lets `using` close Node's own objects. Releases that lack the symbols get no methods.

/** @param {symbol | undefined} key @returns {(Class: { prototype: object }, method: (this: any) => unknown) => void} */
const definer = (key) => (Class, method) => {
  if (key) Object.defineProperty(Class.prototype, key, { value: method, writable: true, configurable: true });
};

/** @param {'readableEnded' | 'writableFinished'} isDone */
const destroyUnless = (isDone) =>
  /** @this {any} */
  async function dispose() {
    const { AbortError } = require('internal/errors');
    const finished = require('internal/streams/finished');
    const abort = this.destroyed || this[isDone] ? null : new AbortError();
    if (!this.destroyed) this.destroy(abort);
    await new Promise((resolve, reject) => {
      finished(this, (/** @type {unknown} */ error) => (error && error !== abort ? reject(error) : resolve(null)));
    });
  };

module.exports = { destroyUnless, onAsyncDispose: definer(Symbol.asyncDispose), onDispose: definer(Symbol.dispose) };
