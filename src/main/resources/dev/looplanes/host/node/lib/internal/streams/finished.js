'use strict';
// stream.finished: calls back once, when the watched sides are done, or can no longer be.

const {
  INLET,
  LIFE,
  OUTLET,
  Stream,
  abortError,
  streamError,
} = require('internal/streams/lifecycle');
const { StandardStream } = require('internal/streams/standard');

const { nextTick } = native.process;

// An outgoing HTTP message has no sides of its own. Node takes it for readable too, so that it
// counts as finished only once it has closed.
const isHttpMessage = (stream) => typeof stream.setHeader === 'function';
const canRead = (stream) => stream[OUTLET] !== undefined || isHttpMessage(stream);
const canWrite = (stream) => typeof stream.write === 'function';
const hasEnded = (stream) => stream[OUTLET]?.exhausted && stream.readableLength === 0;

function requireStream(stream) {
  if (typeof stream?.on === 'function' && (stream instanceof Stream || canWrite(stream))) return;
  const expected = 'an instance of ReadableStream, WritableStream, or Stream';
  throw require('internal/errors').invalidType('stream', expected, stream);
}

function finished(stream, ...rest) {
  const callback = require('internal/errors').requireType(rest.at(-1), 'callback', 'function');
  const options = (rest.length > 1 && rest[0]) || {};
  requireStream(stream);
  const { readable = canRead(stream), writable = canWrite(stream), signal } = options;
  const life = stream[LIFE];
  let reading = readable && !(hasEnded(stream) && !stream.errored);
  let writing = writable && !stream.writableFinished;
  const watchesAll = readable === canRead(stream) && writable === canWrite(stream);
  const closes = life
    ? life.autoDestroy && life.emitClose && !life.closed
    : stream instanceof StandardStream || (isHttpMessage(stream) && !stream.agent);
  let awaitsClose = watchesAll && closes;
  let settled = false;

  function settle(...outcome) {
    if (settled) return;
    settled = true;
    signal?.removeEventListener('abort', abort);
    callback.apply(stream, outcome);
  }

  function onSideDone(otherSideOpen, otherSideBusy) {
    if (stream.destroyed) awaitsClose = false;
    if (awaitsClose && (!otherSideOpen || (readable && writable))) return;
    if (!otherSideBusy) settle();
  }

  function onClose() {
    if (stream.errored) return settle(stream.errored);
    const cutShort =
      (reading && stream[OUTLET] && !hasEnded(stream)) ||
      (writing &&
        !stream.writableFinished &&
        !(stream[INLET]?.ended && stream.writableLength === 0));
    return cutShort ? settle(streamError('ERR_STREAM_PREMATURE_CLOSE')) : settle();
  }

  const abort = () => settle(abortError(signal));
  const listeners = {
    end() {
      reading = false;
      onSideDone(stream.writable, writing);
    },
    finish() {
      writing = false;
      onSideDone(stream.readable, reading);
    },
    close: onClose,
  };
  if (options.error !== false) listeners.error = (error) => settle(error);
  if (stream.closed && native.quirks.FINISHED_IGNORES_CLOSED_STREAMS) {
    for (const event of Object.keys(listeners)) listeners[event] = () => {};
  }
  for (const [event, listener] of Object.entries(listeners)) stream.on(event, listener);

  const stillReads = stream.readable && !hasEnded(stream);
  const onlyWritesAndDone =
    !readable && (!awaitsClose || stillReads) && (!writing || !stream.writable);
  const onlyReadsAndDone =
    !writable && (!awaitsClose || stream.writable) && (!reading || !stream.readable);
  if (stream.closed) nextTick(onClose);
  else if (life?.errorTold) awaitsClose || nextTick(onClose);
  else if (onlyWritesAndDone && !stream[INLET]?.outstanding) nextTick(onClose);
  else if (onlyReadsAndDone) nextTick(onClose);

  if (signal?.aborted) nextTick(abort);
  else signal?.addEventListener('abort', abort);

  return function cleanup() {
    settled = true;
    for (const [event, listener] of Object.entries(listeners))
      stream.removeListener(event, listener);
  };
}

module.exports = finished;
