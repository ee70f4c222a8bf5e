'use strict';
// Facts about a made-up computer, the same for every user.

const CORES = 4;
const GIGABYTE = 2 ** 30;
const SECONDS_UP_AT_START = 3600;
const HOME = '/home/user';

const core = () => ({
  model: 'Simulated CPU',
  speed: 3000,
  times: { user: 0, nice: 0, sys: 0, idle: SECONDS_UP_AT_START * 1000, irq: 0 },
});

module.exports = {
  arch: () => 'x64',
  availableParallelism: () => CORES,
  cpus: () => Array.from({ length: CORES }, core),
  endianness: () => 'LE',
  freemem: () => 4 * GIGABYTE,
  homedir: () => HOME,
  hostname: () => 'looplanes',
  loadavg: () => [0, 0, 0],
  platform: () => 'linux',
  release: () => '6.0.0',
  tmpdir: () => '/tmp',
  totalmem: () => 8 * GIGABYTE,
  type: () => 'Linux',
  userInfo: () => ({
    __proto__: null,
    uid: 1000,
    gid: 1000,
    username: 'user',
    homedir: HOME,
    shell: '/bin/sh',
  }),
  uptime: () => SECONDS_UP_AT_START + Math.floor(native.now() / 10) / 100,
  version: () => 'Simulated',
  machine: () => 'x86_64',
  EOL: '\n',
  devNull: '/dev/null',
};
