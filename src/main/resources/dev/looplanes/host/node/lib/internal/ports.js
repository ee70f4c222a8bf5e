'use strict';
// MessageChannel. A port is an event target that also takes listeners in Node's style.

const { Event, EventTarget, defineHandler, listenersChanged } = require('internal/event_target');

class MessageEvent extends Event {
  constructor(type, options) {
    super(type, options);
    this.data = options?.data;
  }
}

function refuseTransfer(transfer) {
  if ((transfer?.transfer ?? transfer)?.length > 0) native.unsupported('a transfer list');
}

class MessagePort extends EventTarget {
  #mailbox;
  #handle = null;
  #keepsAlive = false;
  #closed = false;
  #adapters = [];

  constructor(mailbox) {
    super();
    this.#mailbox = mailbox;
  }

  postMessage(value, transfer) {
    refuseTransfer(transfer);
    if (!this.#closed) native.send(this.#mailbox, 'message', value);
  }

  start() {
    if (this.#handle || this.#closed) return;
    this.#handle = native.openHandle('MESSAGE_PORT', 'message port');
    this.#keepAlive(this.#keepsAlive);
    native.listen(this.#mailbox, 'MessagePort', (kind, data) => {
      if (kind === 'close') this.close();
      else if (!this.#closed) this.dispatchEvent(new MessageEvent(kind, { data }));
    });
  }

  close(callback) {
    if (callback) this.once('close', callback);
    if (this.#closed) return;
    this.#closed = true;
    this.#handle?.close();
    native.send(this.#mailbox, 'close');
    native.closing('MessagePort', "'close'", () => this.dispatchEvent(new Event('close')));
  }

  #keepAlive(keepsAlive) {
    this.#keepsAlive = keepsAlive;
    this.#handle?.update('message port', keepsAlive);
  }

  ref() {
    this.start();
    this.#keepAlive(true);
  }

  unref() {
    this.#keepAlive(false);
  }

  hasRef() {
    return this.#keepsAlive;
  }

  [listenersChanged](type, count) {
    if (type === 'message') this.#keepAlive(count > 0);
    if (count > 0) this.start();
  }

  #adapt(type, listener, once) {
    const adapter = (event) => listener.call(this, event instanceof MessageEvent ? event.data : event);
    this.#adapters.push({ type, listener, adapter });
    this.addEventListener(type, adapter, { once });
    return this;
  }

  on(type, listener) {
    return this.#adapt(type, listener, false);
  }

  once(type, listener) {
    return this.#adapt(type, listener, true);
  }

  #forget(isGone) {
    for (const { type, adapter } of this.#adapters.filter(isGone)) this.removeEventListener(type, adapter);
    this.#adapters = this.#adapters.filter((entry) => !isGone(entry));
    return this;
  }

  off(type, listener) {
    return this.#forget((entry) => entry.type === type && entry.listener === listener);
  }

  removeAllListeners(type) {
    return this.#forget((entry) => type === undefined || entry.type === type);
  }
}
MessagePort.prototype.addListener = MessagePort.prototype.on;
MessagePort.prototype.removeListener = MessagePort.prototype.off;
defineHandler(MessagePort.prototype, 'message');

class MessageChannel {
  constructor() {
    [this.port1, this.port2] = native.newMailboxes().map((mailbox) => new MessagePort(mailbox));
  }
}

module.exports = { MessageChannel, MessageEvent, MessagePort, refuseTransfer };
