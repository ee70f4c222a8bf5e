'use strict';
// stream.pipeline: joins streams, iterables and functions, and takes all down when one fails.

const finished = require('internal/streams/finished');
const { coded, invalidType } = require('internal/errors');
const { discard } = require('internal/streams/iteration');
const { END, WAS_DESTROYED } = require('internal/streams/standard');
const { OUTLET, abortError, streamError } = require('internal/streams/lifecycle');

const { nextTick } = native.process;
const PREMATURE = 'ERR_STREAM_PREMATURE_CLOSE';

const isStream = (stage) => typeof stage?.on === 'function' && Boolean(stage.write ?? stage.pipe);
const isIterable = (value) => Boolean(value?.[Symbol.asyncIterator] ?? value?.[Symbol.iterator]);

const end = (stream) => (stream[END] ? stream[END]() : stream.end());

function badResult(expected, name, value) {
  const got = value?.constructor?.name
    ? `instance of ${value.constructor.name}`
    : `type ${typeof value}`;
  const message = `Expected ${expected} to be returned from the "${name}" function but got ${got}.`;
  return coded(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
}

class Pipeline {
  #unfinished = new Set();
  #parts = 0;
  #controller = null;
  #error;
  #value;

  constructor(callback, signal) {
    this.callback = callback;
    const abort = () => this.#note(abortError(signal));
    if (signal?.aborted) queueMicrotask(abort);
    else signal?.addEventListener('abort', abort, { once: true });
  }

  join(stages, endsLast) {
    let upstream;
    stages.forEach((stage, at) => {
      const isLast = at === stages.length - 1;
      const ends = !isLast || endsLast;
      if (isStream(stage)) this.#watch(stage, at > 0, !isLast, ends);
      if (at === 0) upstream = this.#start(stage);
      else if (typeof stage === 'function') upstream = this.#apply(stage, upstream, at, isLast);
      else upstream = this.#feed(upstream, stage, ends);
    });
    return upstream;
  }

  // Gives the function that reports how one more part of the work went.
  #part() {
    this.#parts++;
    return (error) => {
      this.#note(error);
      if (--this.#parts > 0) return;
      this.#takeDown();
      nextTick(this.callback, this.#error, this.#value);
    };
  }

  #note(error) {
    const vague =
      !this.#error || this.#error.code === PREMATURE || this.#error.name === 'AbortError';
    if (error && vague) this.#error = error;
    if (this.#error) this.#takeDown();
  }

  #takeDown() {
    for (const stream of this.#unfinished) {
      this.#unfinished.delete(stream);
      discard(stream, this.#error ?? streamError('ERR_STREAM_DESTROYED', 'pipe'));
    }
    this.#controller?.abort();
  }

  #watch(stream, writable, readable, ends) {
    // Node revives it only in part, and such a pipeline may fail, or never call back.
    if (stream[WAS_DESTROYED]) native.unsupported('a pipeline to a standard stream that was ended or destroyed');
    if (writable && (stream.closed || stream.destroyed))
      throw streamError('ERR_STREAM_UNABLE_TO_PIPE');
    if (ends) {
      this.#unfinished.add(stream);
      finished(stream, { readable, writable }, (error) => error || this.#unfinished.delete(stream));
    }
    stream.on('error', (error) => {
      if (error && error.name !== 'AbortError' && error.code !== PREMATURE) this.#note(error);
    });
  }

  get #context() {
    this.#controller ??= new AbortController();
    return { signal: this.#controller.signal };
  }

  #start(stage) {
    const source = typeof stage === 'function' ? stage(this.#context) : stage;
    if (isIterable(source)) return source;
    if (source !== stage) throw badResult('Iterable, AsyncIterable or Stream', 'source', source);
    return native.unsupported('a pipeline source that is neither a readable stream nor iterable');
  }

  #apply(stage, upstream, at, isLast) {
    const result = stage(upstream, this.#context);
    if (!isLast) {
      if (result?.[Symbol.asyncIterator]) return result;
      throw badResult('AsyncIterable', `transform[${at - 1}]`, result);
    }
    const output = new (require('internal/streams/duplex').PassThrough)({ objectMode: true });
    if (typeof result?.then === 'function') {
      const report = this.#part();
      result.then((value) => {
        this.#value = value;
        if (value != null) output.write(value);
        output.end();
        nextTick(report);
      }, (error) => {
        output.destroy(error);
        nextTick(report, error);
      });
    } else if (result?.[Symbol.asyncIterator]) {
      this.#pump(result, output, true);
    } else {
      throw badResult('AsyncIterable or Promise', 'destination', result);
    }
    this.#unfinished.add(output);
    finished(output, { readable: false }, (error) => error || this.#unfinished.delete(output));
    return output;
  }

  #feed(upstream, target, ends) {
    if (!isStream(target)) throw invalidType('streams', 'an instance of Stream', target);
    if (upstream[OUTLET]) this.#pipe(upstream, target, ends);
    else this.#pump(upstream, target, ends);
    return target;
  }

  #pipe(source, target, ends) {
    const sourceDone = this.#part();
    const targetDone = ends && this.#part();
    let ended = false;
    const endTarget = () => {
      ended = true;
      end(target);
    };
    target.on('close', () => ended || this.#note(streamError(PREMATURE)));
    source.pipe(target, { end: false });
    if (ends && source.readableEnded) nextTick(endTarget);
    else if (ends) source.once('end', endTarget);
    finished(source, { readable: true, writable: false }, sourceDone);
    if (ends) finished(target, { readable: false, writable: true }, targetDone);
  }

  async #pump(chunks, target, ends) {
    const report = this.#part();
    let failure;
    let wake = null;
    const onProgress = (error) => {
      failure ??= error;
      wake?.();
    };
    const progress = () => new Promise((resolve, reject) => {
      wake = () => (failure ? reject(failure) : resolve());
      if (failure) wake();
    });
    target.on('drain', onProgress);
    const stopWatching = finished(target, { readable: false }, onProgress);
    try {
      if (target.writableNeedDrain) await progress();
      for await (const chunk of chunks) {
        if (!target.write(chunk)) await progress();
      }
      if (ends) {
        end(target);
        await progress();
      }
      report();
    } catch (error) {
      report(error);
    }
    stopWatching();
    target.off('drain', onProgress);
  }
}

function pipeline(given, callback, options) {
  const stages = given.length === 1 && Array.isArray(given[0]) ? given[0] : given;
  if (stages.length < 2) {
    throw coded(TypeError, 'ERR_MISSING_ARGS', 'The "streams" argument must be specified');
  }
  return new Pipeline(callback, options?.signal).join(stages, options?.end !== false);
}

module.exports = { isIterable, isStream, pipeline };
