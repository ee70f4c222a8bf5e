'use strict';
// MessageChannel. A port is an event target that also takes listeners in Node's style.

native.load('internal/ports');

const { Event, EventTarget, defineHandler, listenersChanged } = require('internal/event_target');

class MessageEvent extends Event {
  constructor(type, options) {
    super(type, options);
    this.data = options?.data;
    this.ports = options?.ports ?? [];
  }
}

// Takes the ports of a transfer list from this thread, and gives each with its mailbox.
let detach;

class MessagePort extends EventTarget {
  #mailbox;
  #handle = null;
  #keepsAlive = false;
  #closed = false;
  #deliveredIn = -1;
  #adapters = [];
  #context = native.getContext();

  static {
    detach = (transfer) => Array.from(transfer?.transfer ?? transfer ?? [], (port) => {
      if (!(port instanceof MessagePort)) native.unsupported('transferring anything but a MessagePort');
      if (port.#closed) {
        throw new DOMException('MessagePort in transfer list is already detached', 'DataCloneError');
      }
      port.#shut(() => {});
      return [port, port.#mailbox];
    });
  }

  constructor(mailbox) {
    super();
    this.#mailbox = mailbox;
  }

  postMessage(value, transfer) {
    if (!this.#closed) native.send(this.#mailbox, 'message', value, detach(transfer));
  }

  start() {
    if (this.#handle || this.#closed) return;
    this.#handle = native.openHandle('MESSAGE_PORT', 'message port');
    this.#keepAlive(this.#keepsAlive);
    native.listen(this.#mailbox, 'MessagePort', (kind, data, ...ports) => {
      if (kind === 'close') this.close();
      else this.#deliver(data, ports);
    });
  }

  // Closing from a listener does not stop the messages that the same poll has found.
  #deliver(data, ports) {
    if (this.#closed && this.#deliveredIn !== native.iteration()) return;
    this.#deliveredIn = native.iteration();
    native.setContext(this.#context);
    this.dispatchEvent(new MessageEvent('message', { data, ports }));
  }

  close(callback) {
    if (callback) this.once('close', callback);
    if (!this.#closed) this.#shut(() => native.send(this.#mailbox, 'close'));
  }

  #shut(tellPeer) {
    this.#closed = true;
    this.#handle?.close();
    native.closing('MessagePort', "port 'close'", () => {
      tellPeer();
      native.setContext(this.#context);
      this.dispatchEvent(new Event('close'));
    });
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

const adopt = (mailbox) => new MessagePort(mailbox);

module.exports = { MessageChannel, MessageEvent, MessagePort, adopt, detach };
