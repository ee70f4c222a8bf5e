'use strict';
// Workers. All that one tells its parent arrives, in order, through one mailbox.

const { onAsyncDispose } = require('internal/disposal');
const EventEmitter = require('events');
const { MessageChannel, MessagePort, detach } = require('internal/ports');
const { coded } = require('internal/errors');

const DESCRIPTORS = { stdout: 1, stderr: 2 };
const LACKING_OPTIONS = ['resourceLimits', 'stderr', 'stdin', 'stdout'];

function pathOf(file) {
  if (typeof file !== 'string') return require('url').fileURLToPath(file);
  if (/^\.{0,2}\//.test(file)) return require('path').resolve(file);
  throw coded(TypeError, 'ERR_WORKER_PATH', 'The worker script or module filename must be an absolute ' +
    `path or a relative path starting with './' or '../'. Received "${file}"`);
}

class Worker extends EventEmitter {
  #mailbox = native.newMailboxes()[0];
  #thread;
  #unheard = [];
  #context = native.getContext();

  constructor(file, options = {}) {
    super();
    for (const name of LACKING_OPTIONS) if (options[name]) native.unsupported(`the ${name} option of Worker`);
    const path = options.eval ? '[worker eval]' : pathOf(file);
    const source = options.eval ? file : undefined;
    const env = Object.entries(options.env ?? native.process.env).map(([name, value]) => [name, `${value}`]);
    const start = { env, workerData: options.workerData };
    native.listen(this.#mailbox, 'Worker', (kind, content) => this.#receive(kind, content));
    this.#thread = native.spawn(this.#mailbox, path, source, start, options.argv ?? [],
      detach(options.transferList));
    if (!this.#thread) this.#failToLoad(path);
    this.threadId = this.#thread?.id ?? -1;
    native.process.nextTick(() => native.process.emit('worker', this));
  }

  #failToLoad(path) {
    const request = native.openHandle('WORKER', 'worker');
    const error = Object.assign(new Error(`Cannot find module '${path}'`), { code: 'MODULE_NOT_FOUND' });
    native.pollMessage('Worker', "'error'", () => {
      request.close();
      this.emit('error', error);
      this.emit('exit', 1);
    }, 30);
  }

  #receive(kind, content) {
    native.setContext(this.#context);
    if (kind in DESCRIPTORS) {
      native.write(DESCRIPTORS[kind], content);
    } else if (kind === 'message' && this.listenerCount(kind) === 0) {
      this.#unheard.push(content);
    } else if (kind === 'exit' && this.#thread) {
      this.#thread.close();
      this.#thread = undefined;
      this.threadId = -1;
      this.emit(kind, content);
    } else if (kind === 'error') {
      this.emit(kind, require('internal/worker_errors').unpack(content));
    } else if (kind !== 'close' && kind !== 'exit') {
      this.emit(kind, ...(kind === 'online' ? [] : [content]));
    }
  }

  // Messages wait for their first listener.
  on(event, listener) {
    for (const message of event === 'message' ? this.#unheard.splice(0) : []) {
      native.pollMessage('Worker', "'message'", () => this.#receive(event, message));
    }
    return super.on(event, listener);
  }

  postMessage(value, transfer) {
    if (this.#thread) native.send(this.#mailbox, 'message', value, detach(transfer));
  }

  terminate() {
    if (!this.#thread) return Promise.resolve();
    this.ref();
    this.#thread.terminate();
    return new Promise((resolve) => this.once('exit', resolve));
  }

  ref() {
    this.#thread?.keepAlive(true);
  }

  unref() {
    this.#thread?.keepAlive(false);
  }
}

const [mailbox, { workerData } = { workerData: null }, threadId = 0] = native.workerFacts() ?? [];

onAsyncDispose(Worker, async function dispose() { await this.terminate(); });

module.exports = {
  MessageChannel, MessagePort, Worker, threadId, workerData,
  isMainThread: !mailbox,
  parentPort: mailbox ? new MessagePort(mailbox) : null,
};
