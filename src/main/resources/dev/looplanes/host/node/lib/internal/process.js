'use strict';
// The prototype of `process`. Every fact here is made up: nothing comes from the real machine.

const EventEmitter = require('events');

const NANOS_PER_SECOND = 1e9;
const nanos = () => Math.round(native.now() * 1e6);

function hrtime(earlier = [0, 0]) {
  const elapsed = nanos() - (earlier[0] * NANOS_PER_SECOND + earlier[1]);
  return [Math.floor(elapsed / NANOS_PER_SECOND), elapsed % NANOS_PER_SECOND];
}
hrtime.bigint = () => BigInt(nanos());

class StandardStream extends EventEmitter {
  constructor(fd) {
    super();
    this.fd = fd;
    this.writable = true;
  }

  write(chunk, ...rest) {
    if (typeof chunk !== 'string' && !Buffer.isBuffer(chunk)) {
      const expected = 'of type string or an instance of Buffer, TypedArray, or DataView';
      throw require('internal/errors').invalidType('chunk', expected, chunk);
    }
    native.write(this.fd, chunk.toString());
    const callback = rest.at(-1);
    if (typeof callback === 'function') native.process.nextTick(callback, null);
    return true;
  }
}

const prototype = Object.assign(Object.create(EventEmitter.prototype), {
  arch: 'x64',
  argv0: 'node',
  env: { HOME: '/home/learner', LANG: 'C.UTF-8', PATH: '/usr/local/bin:/usr/bin:/bin' },
  execArgv: [],
  execPath: native.process.argv[0],
  hrtime,
  pid: 4242,
  platform: 'linux',
  ppid: 4241,
  stderr: new StandardStream(2),
  stdout: new StandardStream(1),
  title: 'node',
  versions: { node: native.process.version.slice(1), uv: '1.52.1' },
  cwd: () => native.programPath.slice(0, native.programPath.lastIndexOf('/')),
  emitWarning: (...args) => require('internal/warnings').emitWarning(...args),
  getBuiltinModule: (name) => (require('module').isBuiltin(name) ? native.newRequire()(name) : undefined),
  getActiveResourcesInfo: native.activeResources,
  kill(pid, signal = 'SIGTERM') {
    if (pid !== prototype.pid) native.unsupported('process.kill of another process');
    native.raise(signal);
    return true;
  },
  uptime: () => native.now() / 1000,
  [Symbol.toStringTag]: 'process',
});

native.refuse(prototype, 'process', `
  abort allowedNodeEnvironmentFlags availableMemory binding chdir config constrainedMemory cpuUsage
  debugPort dlopen execve features finalization getegid geteuid getgid getgroups getuid loadEnvFile
  memoryUsage openStdin release report resourceUsage setUncaughtExceptionCaptureCallback stdin umask
  _getActiveHandles _getActiveRequests _rawDebug _tickCallback`);

module.exports = prototype;
