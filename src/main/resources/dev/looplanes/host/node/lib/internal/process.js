'use strict';
// The prototype of `process`. Every fact here is made up: nothing comes from the real machine.

const EventEmitter = require('events');
const { StandardStream } = require('internal/streams/standard');

const NANOS_PER_SECOND = 1e9;
const nanos = () => Math.round(native.now() * 1e6);

function hrtime(earlier = [0, 0]) {
  const elapsed = nanos() - (earlier[0] * NANOS_PER_SECOND + earlier[1]);
  return [Math.floor(elapsed / NANOS_PER_SECOND), elapsed % NANOS_PER_SECOND];
}
hrtime.bigint = () => BigInt(nanos());

const memoryUsage = () => require('internal/usage').memoryUsage();
memoryUsage.rss = () => memoryUsage().rss;

const { lts, ...versions } = native.release;

const ENVIRONMENT = { HOME: '/home/learner', LANG: 'C.UTF-8', PATH: '/usr/local/bin:/usr/bin:/bin' };
const inherited = native.workerFacts()?.[1].env;

const prototype = Object.assign(Object.create(EventEmitter.prototype), {
  arch: 'x64',
  argv0: 'node',
  env: Object.assign(native.newEnvironment(), inherited ? Object.fromEntries(inherited) : ENVIRONMENT),
  execArgv: [],
  execPath: native.process.argv[0],
  hrtime,
  memoryUsage,
  pid: 4242,
  platform: 'linux',
  ppid: 4241,
  release: lts ? { name: 'node', lts } : { name: 'node' },
  stderr: new StandardStream(2),
  stdout: new StandardStream(1),
  title: 'node',
  versions,
  constructor: function process() {},
  cpuUsage: (earlier) => require('internal/usage').cpuUsage(earlier),
  cwd: () => native.workingFolder,
  emitWarning: (...args) => require('internal/warnings').emitWarning(...args),
  getBuiltinModule: (name) => (require('module').isBuiltin(name) ? native.newRequire('/')(name) : undefined),
  getActiveResourcesInfo: native.activeResources,
  kill(pid, signal = 'SIGTERM') {
    if (pid !== prototype.pid) native.unsupported('process.kill of another process');
    native.raise(signal);
    return true;
  },
  uptime: () => native.now() / 1000,
  [Symbol.toStringTag]: 'process',
});

Object.defineProperty(prototype, 'stdin', { get: () => require('internal/stdin') });

module.exports = prototype;
