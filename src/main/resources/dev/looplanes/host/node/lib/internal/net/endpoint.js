'use strict';
// One end of a TCP connection, as the kernel and libuv hold it. The bytes never leave memory.

const Readiness = require('internal/net/readiness');
const { systemError } = require('internal/net/addresses');

const BYTES_PER_READ = 65536;
const READS_PER_POLL = 32;
// About what Linux takes on loopback before a write has to wait for the reader.
const BYTES_IN_FLIGHT = 2_600_000;

class Endpoint {
  local = null;
  remote = null;
  peer = null;
  // Which end of which connection it is, as a chip names it.
  side = null;
  // { onData(bytes), onEnd(), onError(error), labelOf(event, bytes) }
  owner = null;
  readiness = new Readiness();
  #handle = null;
  #referenced = true;
  #inbox = [];
  #unread = 0;
  #reading = false;
  #connecting = false;
  #waitingWrite = null;
  #gotEnd = false;
  #gotReset = false;
  #closed = false;

  get label() {
    return this.side ? `socket: ${this.side}` : 'socket';
  }

  #labelOf(event) {
    return this.owner.labelOf(event, this.#inbox[0]) ?? `${this.side ?? 'socket'} '${event}'`;
  }

  // Data that came before the connection was accepted was labelled before anyone listened.
  relabel() {
    if (this.#nextEvent === 'data') this.readiness.relabel(this.#labelOf('data'));
  }

  adopt(owner) {
    this.owner = owner;
    this.readiness.context = native.getContext();
    this.#handle = native.openHandle('SOCKET', this.label);
    this.#show();
  }

  // An open socket keeps the process alive only while it reads, or has a request under way.
  #show() {
    const requesting = this.#connecting || this.#waitingWrite !== null;
    this.#handle?.update(this.label, requesting || (this.#referenced && this.#reading));
  }

  setReferenced(referenced) {
    this.#referenced = referenced;
    this.#show();
  }

  awaitConnection(event, callback, label = this.#labelOf(event)) {
    this.#connecting = true;
    this.#show();
    this.readiness.watchAnew();
    this.readiness.signal(`socket '${event}'`, label, () => {
      this.#connecting = false;
      this.#show();
      callback();
    });
  }

  setReading(reading) {
    if (reading === this.#reading || this.#closed) return;
    this.#reading = reading;
    this.#show();
    if (reading) this.readiness.watchAnew();
    else this.readiness.cancel();
    this.#signal();
  }

  get #nextEvent() {
    if (!this.#reading) return null;
    if (this.#unread > 0) return 'data';
    if (this.#gotEnd) return 'end';
    return this.#gotReset ? 'error' : null;
  }

  get #canFinishWrite() {
    return this.#waitingWrite !== null && (this.#gotReset || this.peer.#unread <= BYTES_IN_FLIGHT);
  }

  #signal() {
    const event = this.#nextEvent ?? (this.#canFinishWrite ? 'drain' : null);
    if (event === null || this.#closed) return;
    this.announce(event, () => this.#serve(1));
  }

  announce(event, action) {
    this.readiness.signal(`socket '${event}'`, this.#labelOf(event), action);
  }

  // Each thing that happens to the socket in one poll is a callback of its own.
  #serve(reads) {
    if (this.#closed) return;
    const event = this.#nextEvent;
    if (event === 'data') return this.#serveData(reads);
    if (event === null) return this.#finishWrite();
    this.setReading(false);
    if (event === 'end') return this.owner.onEnd();
    return this.owner.onError(systemError('read', 'ECONNRESET'));
  }

  #serveData(reads) {
    const bytes = this.#take();
    const mayHaveMore = bytes.length === BYTES_PER_READ && reads < READS_PER_POLL;
    // After a read that did not fill the buffer, even the peer's end takes another poll.
    const next = this.#nextEvent;
    if (next !== null && mayHaveMore) {
      native.pollNext(`socket '${next}'`, this.#labelOf(next), () => this.#serve(reads + 1));
    } else {
      this.#signal();
    }
    this.peer?.#signal();
    this.owner.onData(bytes);
  }

  #take() {
    const parts = [];
    let room = Math.min(this.#unread, BYTES_PER_READ);
    this.#unread -= room;
    while (room > 0) {
      const first = this.#inbox.shift();
      if (first.length > room) this.#inbox.unshift(first.subarray(room));
      parts.push(first.subarray(0, room));
      room -= first.length;
    }
    return Buffer.concat(parts);
  }

  receive(bytes) {
    this.#inbox.push(bytes);
    this.#unread += bytes.length;
    this.#signal();
  }

  #receiveReset() {
    this.#gotReset = true;
    this.#signal();
  }

  #writeError() {
    return this.#gotReset ? systemError('write', this.#gotEnd ? 'EPIPE' : 'ECONNRESET') : undefined;
  }

  send(bytes, callback) {
    const error = this.#writeError();
    if (error || bytes.length === 0) return callback(error);
    if (this.peer.#closed) this.#receiveReset();
    else this.peer.receive(bytes);
    if (this.peer.#closed || this.peer.#unread <= BYTES_IN_FLIGHT) return callback();
    this.#waitingWrite = callback;
    return this.#show();
  }

  #finishWrite() {
    if (!this.#canFinishWrite) return;
    const callback = this.#waitingWrite;
    this.#waitingWrite = null;
    this.#show();
    callback(this.#writeError());
  }

  #sendEnd() {
    if (!this.peer || this.peer.#gotReset) return;
    this.peer.receiveEnd();
  }

  receiveEnd() {
    this.#gotEnd = true;
    this.#signal();
  }

  shutDown(callback) {
    native.pending('socket.end', this.#labelOf('finish'), () => {
      if (!this.#closed) this.#sendEnd();
      callback();
    });
  }

  // Closing with bytes unread resets the connection, as does `abruptly`.
  close(abruptly, callback) {
    this.#closed = true;
    this.readiness.cancel();
    this.#handle?.close();
    if (abruptly || this.#unread > 0) this.peer?.#receiveReset();
    else this.#sendEnd();
    if (!callback) return;
    native.closing("socket 'close'", this.#labelOf('close'), () => {
      native.setContext(this.readiness.context);
      this.#waitingWrite?.(systemError('write', 'ECANCELED'));
      callback();
    });
  }
}

module.exports = Endpoint;
