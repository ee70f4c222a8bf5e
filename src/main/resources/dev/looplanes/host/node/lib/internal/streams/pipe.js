'use strict';
// One pipe from a readable stream to a target, which pauses the source while the target is full.

const { INLET, LIFE, OUTLET } = require('internal/streams/lifecycle');

const { process } = native;

const isStandardStream = (target) => target === process.stdout || target === process.stderr;

class Pipe {
  #subscriptions = [];
  #watchesDrain = false;
  #open = true;

  constructor(source, target) {
    this.source = source;
    this.target = target;
    this.blocked = source[OUTLET].blockedPipes;
  }

  #listen(emitter, event, listener, how = 'on') {
    emitter[how](event, listener);
    this.#subscriptions.push([emitter, event, listener]);
  }

  open(endsTarget) {
    const { source, target } = this;
    const unpipe = () => source.unpipe(target);
    const endTarget = () => target.end();
    const atEnd = endsTarget && !isStandardStream(target) ? endTarget : unpipe;
    if (source.readableEnded) process.nextTick(atEnd);
    else this.#listen(source, 'end', atEnd, 'once');
    this.#listen(source, 'data', (chunk) => this.#forward(chunk));
    this.#listen(target, 'error', (error) => this.#onError(error), 'prependListener');
    this.#listen(target, 'close', unpipe, 'once');
    this.#listen(target, 'finish', unpipe, 'once');
    target.emit('pipe', source);
    if (target.writableNeedDrain === true) this.#block();
    else if (!source.readableFlowing) source.resume();
  }

  close() {
    this.#open = false;
    for (const [emitter, event, listener] of this.#subscriptions)
      emitter.removeListener(event, listener);
    const wasFull = this.#watchesDrain && this.target[INLET]?.owesDrain !== false;
    if (wasFull && (this.blocked.size > 0 || this.source[OUTLET].pipes.length > 0)) this.#onDrain();
    this.target.emit('unpipe', this.source, { hasUnpiped: true });
  }

  #forward(chunk) {
    try {
      if (this.target.write(chunk) === false) this.#block();
    } catch (error) {
      if (!this.target.destroy) throw error;
      this.target.destroy(error);
    }
  }

  #block() {
    if (!this.#open) return;
    this.blocked.add(this);
    this.source.pause();
    if (!this.#watchesDrain) this.#listen(this.target, 'drain', () => this.#onDrain());
    this.#watchesDrain = true;
  }

  #onDrain() {
    this.blocked.delete(this);
    if (this.blocked.size === 0 && this.source.listenerCount('data') > 0) this.source.resume();
  }

  // Listening here must not hide an error that the program does not handle.
  #onError(error) {
    const { target } = this;
    this.source.unpipe(target);
    if (target.listenerCount('error') > 0) return;
    if (target[LIFE]?.errorTold === false) target[LIFE].fail(error);
    else target.emit('error', error);
  }
}

function connect(source, target, endsTarget) {
  const pipe = new Pipe(source, target);
  source[OUTLET].pipes.push(pipe);
  pipe.open(endsTarget);
}

function disconnect(source, target) {
  const { pipes } = source[OUTLET];
  const at = target ? pipes.findIndex((pipe) => pipe.target === target) : 0;
  if (at < 0 || pipes.length === 0) return;
  const removed = pipes.splice(at, target ? 1 : pipes.length);
  if (pipes.length === 0) source.pause();
  for (const pipe of removed) pipe.close();
}

module.exports = { connect, disconnect };
