'use strict';
// Instances, whose members no walk from a module would find. Each function shows some to `see`, on
// real Node and in Looplanes alike. It is written for Node 10, and shows nothing that a release lacks.

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));
const listening = (server) => event(server.listen(0, '127.0.0.1'), 'listening');

/** Shows one party to a connection, before, during and after it. */
const connection = (party) => async (see) => {
  const net = require('net');
  const show = (name, instance) => name === party && see(instance);
  const server = net.createServer((accepted) => {
    show('socket', accepted);
    accepted.end('reply');
  });
  show('server', server);
  show('socket', new net.Socket());
  await listening(server);
  show('server', server);
  const socket = net.connect(server.address().port, '127.0.0.1').resume();
  await event(socket, 'connect');
  show('socket', socket);
  await event(socket, 'close');
  show('socket', socket);
  server.close();
};

const exchange = (party) => async (see) => {
  const http = require('http');
  const show = (name, instance) => name === party && see(instance);
  const server = http.createServer((request, response) => {
    show('incoming', request);
    show('response', response);
    response.end('reply');
    show('response', response);
  });
  await listening(server);
  show('server', server);
  const agent = new http.Agent();
  const request = http.get({ host: '127.0.0.1', port: server.address().port, agent });
  show('request', request);
  const reply = await event(request, 'response');
  show('request', request);
  show('incoming', reply);
  show('agent', agent);
  await event(reply.resume(), 'end');
  server.close();
};

const instanceOf = (module, name, ...args) => (see) => {
  const Class = (module ? require(module) : global)[name];
  if (Class) see(new Class(...args));
};

const worker = (use) => async (see) => {
  if (!process.version.startsWith('v10.')) await use(require('worker_threads'), see);
};

const lines = (module) => (see) => {
  if (module === 'readline' || require('readline').promises) {
    see(require(module).createInterface({ input: new (require('stream').PassThrough)() }));
  }
};

const withEntries = (use) => (see) => {
  if (!process.version.startsWith('v10.')) return use(require('perf_hooks'), see);
};

module.exports = {
  Timeout: (see) => see(setTimeout(() => {}, 1)),
  Immediate: (see) => see(setImmediate(() => {})),
  module: (see) => see(module),
  require: (see) => see(require),
  FileHandle: async (see) => {
    const handle = await require('fs').promises.open(__filename, 'r');
    see(handle);
    await handle.close();
  },
  Hash: (see) => see(require('crypto').createHash('sha256')),
  Hmac: (see) => see(require('crypto').createHmac('sha256', 'key')),
  Histogram: withEntries((hooks, see) => see(hooks.monitorEventLoopDelay())),
  _readableState: (see) => see(new (require('stream').Readable)()._readableState),
  _writableState: (see) => see(new (require('stream').Writable)()._writableState),
  'AbortController.prototype': instanceOf('', 'AbortController'),
  'AbortSignal.prototype': (see) => global.AbortSignal && see(AbortSignal.abort()),
  'CustomEvent.prototype': instanceOf('', 'CustomEvent', 'type'),
  'DOMException.prototype': instanceOf('', 'DOMException', 'message'),
  'Event.prototype': instanceOf('', 'Event', 'type'),
  'Headers.prototype': instanceOf('', 'Headers'),
  'MessageEvent.prototype': instanceOf('', 'MessageEvent', 'message'),
  'Request.prototype': instanceOf('', 'Request', 'http://host/'),
  'Response.prototype': instanceOf('', 'Response', 'body'),
  'Uint8Array.prototype': (see) => see(new (require('util').TextEncoder)().encode('')),
  'node/assert.AssertionError.prototype': instanceOf('assert', 'AssertionError', { message: 'message' }),
  'node/async_hooks.AsyncLocalStorage.prototype': instanceOf('async_hooks', 'AsyncLocalStorage'),
  'node/async_hooks.AsyncResource.prototype': instanceOf('async_hooks', 'AsyncResource', 'type'),
  'node/buffer.Buffer.prototype': (see) => see(Buffer.alloc(0)),
  'node/events.prototype': instanceOf('events', 'EventEmitter'),
  'node/fs.Dirent.prototype': (see) => see(require('fs').readdirSync(__dirname, { withFileTypes: true })[0]),
  'node/fs.ReadStream.prototype': (see) => see(require('fs').createReadStream(__filename).resume()),
  'node/fs.Stats.prototype': (see) => see(require('fs').statSync(__filename)),
  'node/fs.WriteStream.prototype': async (see) => {
    const fs = require('fs');
    const folder = fs.mkdtempSync(`${require('os').tmpdir()}/members`);
    const stream = fs.createWriteStream(`${folder}/file`);
    see(stream);
    stream.end();
    await event(stream, 'close');
    fs.unlinkSync(`${folder}/file`);
    fs.rmdirSync(folder);
  },
  'node/http.Agent.prototype': exchange('agent'),
  'node/http.ClientRequest.prototype': exchange('request'),
  'node/http.IncomingMessage.prototype': exchange('incoming'),
  'node/http.Server.prototype': exchange('server'),
  'node/http.ServerResponse.prototype': exchange('response'),
  'node/https.Agent.prototype': instanceOf('https', 'Agent'),
  'node/net.Server.prototype': connection('server'),
  'node/net.Socket.prototype': connection('socket'),
  'node/perf_hooks.PerformanceMark.prototype': withEntries((hooks, see) => see(hooks.performance.mark('mark'))),
  'node/perf_hooks.PerformanceMeasure.prototype': withEntries((hooks, see) => see(hooks.performance.measure('all'))),
  'node/perf_hooks.PerformanceObserverEntryList.prototype': withEntries((hooks, see) => new Promise((resolve) => {
    new hooks.PerformanceObserver((list, observer) => {
      see(list);
      resolve(observer.disconnect());
    }).observe({ entryTypes: ['mark'] });
    hooks.performance.mark('mark');
    setTimeout(() => {}, 20);
  })),
  'node/readline.Interface.prototype': lines('readline'),
  'node/readline/promises.Interface.prototype': lines('readline/promises'),
  'node/stream.Duplex.prototype': instanceOf('stream', 'Duplex'),
  'node/stream.PassThrough.prototype': instanceOf('stream', 'PassThrough'),
  'node/stream.Readable.prototype': instanceOf('stream', 'Readable'),
  'node/stream.Transform.prototype': instanceOf('stream', 'Transform'),
  'node/stream.Writable.prototype': instanceOf('stream', 'Writable'),
  'node/string_decoder.StringDecoder.prototype': instanceOf('string_decoder', 'StringDecoder'),
  'node/url.URL.prototype': instanceOf('url', 'URL', 'http://host/'),
  'node/url.URLSearchParams.prototype': instanceOf('url', 'URLSearchParams'),
  'node/url.Url.prototype': (see) => see(require('url').parse('http://host/path')),
  'node/util.TextDecoder.prototype': instanceOf('util', 'TextDecoder'),
  'node/worker_threads.MessagePort.prototype': worker((threads, see) => see(new threads.MessageChannel().port1)),
  'node/worker_threads.Worker.prototype': worker((threads, see) => see(new threads.Worker('', { eval: true }))),
};
