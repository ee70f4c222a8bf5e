'use strict';
// MessageChannel and window.postMessage. Each message is a task.

const { EventTarget, callsFor, defineHandler, eventClass, trusted } = require('internal/event_target');

const MessageEvent = eventClass('MessageEvent', { data: null, origin: '', source: null, ports: [] });
const ORIGIN = native.baseUrl.slice(0, -1);
const clone = structuredClone;

function copyOf(data, transfer) {
  if ((transfer?.transfer ?? transfer)?.length > 0) native.unsupported('postMessage with a transfer list');
  return clone(data);
}

const queueTask = (calls) => native.queueEvent('message', 'message', 'USER_VISIBLE', 0, calls);

function* deliver(target, fields) {
  yield* callsFor(target, new MessageEvent('message', { ...fields, [trusted]: true }));
}

function postToWindow(data, options = '/', transfer = undefined) {
  const hasOptions = typeof options === 'object';
  const copy = copyOf(data, hasOptions ? options?.transfer : transfer);
  const wanted = hasOptions ? (options?.targetOrigin ?? '/') : options;
  if (['*', '/', ORIGIN].includes(wanted)) {
    queueTask(deliver(globalThis, { data: copy, origin: ORIGIN, source: globalThis }));
  }
}

const permit = Symbol('permit');
let entangle;

class MessagePort extends EventTarget {
  #other = null;
  #isClosed = false;
  #isStarted = false;
  #unread = [];
  #tasks = 0;

  static {
    entangle = (a, b) => {
      a.#other = b;
      b.#other = a;
    };
  }

  constructor(key) {
    super();
    if (key !== permit) throw new TypeError("Failed to construct 'MessagePort': Illegal constructor");
  }

  #receive(data) {
    if (this.#isClosed) return;
    this.#unread.push(data);
    if (this.#isStarted) this.#queueTasks(1);
  }

  #queueTasks(wanted) {
    for (; this.#tasks < wanted; this.#tasks++) queueTask(this.#readOne());
  }

  // An idle port gets one task, however many messages come. Only after it do the rest get theirs.
  * #readOne() {
    if (!this.#isClosed) yield* deliver(this, { data: this.#unread.shift() });
    this.#tasks--;
    if (!this.#isClosed) this.#queueTasks(this.#unread.length);
  }

  postMessage(data, transfer) {
    const copy = copyOf(data, transfer);
    if (!this.#isClosed) this.#other.#receive(copy);
  }

  start() {
    this.#isStarted = true;
    if (this.#unread.length > 0) this.#queueTasks(1);
  }

  close() {
    this.#isClosed = true;
  }
}
defineHandler(MessagePort.prototype, 'message');
defineHandler(MessagePort.prototype, 'messageerror');

const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
Object.defineProperty(MessagePort.prototype, 'onmessage', {
  set(listener) {
    set.call(this, listener);
    this.start();
  },
});

class MessageChannel {
  port1 = new MessagePort(permit);
  port2 = new MessagePort(permit);

  constructor() {
    entangle(this.port1, this.port2);
  }
}

module.exports = { MessageChannel, MessageEvent, MessagePort, postToWindow };
