'use strict';
// The context is a map from storage to store that is never changed. Every callback keeps the one
// under which it was scheduled.

function within(context, action, receiver, args) {
  const outer = native.getContext();
  native.setContext(context);
  try {
    return action.apply(receiver, args);
  } finally {
    native.setContext(outer);
  }
}

function bindTo(context, action, receiver) {
  require('internal/errors').requireType(action, 'fn', 'function');
  return function bound(...args) {
    return within(context, action, receiver ?? this, args);
  };
}

class AsyncLocalStorage {
  #defaultValue;

  constructor(options) {
    this.#defaultValue = options?.defaultValue;
  }

  #holding(store) {
    return new Map(native.getContext()).set(this, store);
  }

  getStore() {
    const context = native.getContext();
    return context?.has(this) ? context.get(this) : this.#defaultValue;
  }

  run(store, action, ...args) {
    return within(this.#holding(store), action, null, args);
  }

  exit(action, ...args) {
    return this.run(undefined, action, ...args);
  }

  enterWith(store) {
    native.setContext(this.#holding(store));
  }

  disable() {
    native.getContext()?.delete(this);
  }

  static bind(action) {
    return bindTo(native.getContext(), action);
  }

  static snapshot() {
    return bindTo(native.getContext(), (action, ...args) => action(...args));
  }
}

class AsyncResource {
  #context = native.getContext();

  runInAsyncScope(action, receiver, ...args) {
    return within(this.#context, action, receiver, args);
  }

  bind(action, receiver) {
    return bindTo(this.#context, action, receiver);
  }

  emitDestroy() {
    return this;
  }

  static bind(action, type, receiver) {
    return bindTo(native.getContext(), action, receiver);
  }
}

module.exports = { AsyncLocalStorage, AsyncResource };
