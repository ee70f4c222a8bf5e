'use strict';
// The stream module.

const Readable = require('internal/streams/readable');
const { Writable } = require('internal/streams/writable');
const { Duplex, PassThrough, Transform } = require('internal/streams/duplex');
const { Stream, addAbortSignal, defaultMarks } = require('internal/streams/lifecycle');

const promises = require('stream/promises');

const finished = (...args) => require('internal/streams/finished')(...args);

function pipeline(...stages) {
  const callback = stages.pop();
  require('internal/errors').requireType(callback, 'streams[stream.length - 1]', 'function');
  return require('internal/streams/pipeline').pipeline(stages, callback);
}

const promisified = Symbol.for('nodejs.util.promisify.custom');
finished[promisified] = promises.finished;
pipeline[promisified] = promises.pipeline;

module.exports = Object.assign(Stream, {
  Duplex,
  PassThrough,
  Readable,
  Stream,
  Transform,
  Writable,
  addAbortSignal,
  finished,
  pipeline,
  promises,
  getDefaultHighWaterMark: (objectMode) => defaultMarks[objectMode ? 'objects' : 'bytes'],
  setDefaultHighWaterMark(objectMode, mark) {
    defaultMarks[objectMode ? 'objects' : 'bytes'] = mark;
  },
  isDestroyed: (stream) => stream?.destroyed ?? null,
  isDisturbed: (stream) => Boolean(stream?.readableDidRead || stream?.readableAborted),
  isErrored: (stream) => Boolean(stream?.errored),
  isReadable: (stream) => stream?.readable ?? null,
  isWritable: (stream) => stream?.writable ?? null,
});
