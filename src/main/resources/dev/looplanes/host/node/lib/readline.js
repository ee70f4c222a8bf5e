'use strict';
// Lines from a stream that is not a terminal.

const { onDispose } = require('internal/disposal');
const EventEmitter = require('events');
const { StringDecoder } = require('string_decoder');
const { coded } = require('internal/errors');

const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

class Interface extends EventEmitter {
  #decoder = new StringDecoder();
  #unfinished = '';
  #endedInReturn = false;
  #prompt;
  #question = null;
  #lines;
  #inputListeners = {
    data: (chunk) => this.#take(this.#decoder.write(chunk)),
    error: (error) => this.emit('error', error),
    end: () => {
      if (this.#unfinished !== '') this.emit('line', this.#unfinished);
      this.close();
    },
  };

  constructor(source, sink) {
    super();
    const options = source?.input ? source : { input: source, output: sink };
    if (options.terminal) native.unsupported('readline on a terminal');
    if (options.signal) native.unsupported('the signal option of readline');
    this.input = options.input;
    this.output = options.output;
    this.terminal = false;
    this.#prompt = options.prompt ?? '> ';
    for (const [event, listener] of Object.entries(this.#inputListeners)) this.input.on(event, listener);
    this.input.resume();
  }

  #take(text) {
    const fresh = this.#endedInReturn && text[0] === '\n' ? text.slice(1) : text;
    this.#endedInReturn = text.endsWith('\r');
    const lines = fresh.split(LINE_END);
    lines[0] = this.#unfinished + lines[0];
    this.#unfinished = lines.pop();
    for (const line of lines) {
      const question = this.#question;
      this.#question = null;
      if (question) question.answer(line);
      else this.emit('line', line);
    }
  }

  #requireOpen() {
    if (this.closed) throw coded(Error, 'ERR_USE_AFTER_CLOSE', 'readline was closed');
  }

  #setPaused(paused, action) {
    this.#requireOpen();
    if (Boolean(this.paused) === paused) return this;
    this.input[action]();
    this.paused = paused;
    this.emit(action);
    return this;
  }

  pause() {
    return this.#setPaused(true, 'pause');
  }

  resume() {
    return this.#setPaused(false, 'resume');
  }

  getPrompt() {
    return this.#question?.text ?? this.#prompt;
  }

  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    if (this.paused) this.resume();
    this.output?.write(this.getPrompt());
  }

  question(text, ...rest) {
    this.#requireOpen();
    if (rest[0]?.signal) native.unsupported('the signal option of readline');
    this.#question ??= { text, answer: rest.at(-1) };
    this.prompt();
  }

  write(text) {
    this.resume();
    this.#take(String(text));
  }

  close() {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    for (const [event, listener] of Object.entries(this.#inputListeners)) this.input.off(event, listener);
    this.emit('close');
  }

  [Symbol.asyncIterator]() {
    const { iterate } = require('internal/event_promises');
    return this.#lines ??= iterate(this, 'line', { close: ['close'] }, ([line]) => line);
  }
}

// Its callback takes the answer first, where `promisify` would look for an error.
Interface.prototype.question[Symbol.for('nodejs.util.promisify.custom')] = function question(text, options) {
  return new Promise((resolve) => this.question(text, options, resolve));
};

onDispose(Interface, function dispose() { this.close(); });

module.exports = {
  Interface,
  createInterface: (source, sink) => new Interface(source, sink),
  get promises() {
    return require('readline/promises');
  },
};
