'use strict';
// Each file call as a generator of its trips to the pool, and the three ways of running one.
// A trip is [operation, work, whether its result ends the call].

const disk = require('internal/fs/disk');
const { AbortError, invalidType } = require('internal/errors');

const TRIP_MS = 0.05;
const SYNC_CALL_MS = 0.01;
const READ_CHUNK = 512 * 1024;

function nameOf(path) {
  if (typeof path === 'string') return path;
  if (Buffer.isBuffer(path)) return path.toString();
  if (path instanceof URL) return require('url').fileURLToPath(path);
  throw invalidType('path', 'of type string or an instance of Buffer or URL', path);
}

function optionsOf(options) {
  return typeof options === 'string' ? { encoding: options } : (options ?? {});
}

function bytesOf(data, encoding) {
  if (typeof data === 'string') return Buffer.from(data, encoding ?? 'utf8').toString('latin1');
  if (native.isBytes(data)) return native.decode(data, 'latin1');
  throw invalidType('data', 'of type string or an instance of Buffer, TypedArray, or DataView', data);
}

function* single(operation, work) {
  return yield [operation, work, true];
}

// An abort is noticed between trips, never during one.
function heed(signal) {
  if (signal?.aborted) throw new AbortError(signal);
}

// A call that opens a file closes it before it answers, whatever happened between.
function* withFile(path, flags, signal, use) {
  heed(signal);
  if (typeof path === 'number') return yield* use(path);
  const fd = yield ['open', () => disk.open(path, flags)];
  try {
    return yield* use(fd);
  } finally {
    yield ['close', () => disk.close(fd), true];
  }
}

const fileOf = (path) => (typeof path === 'number' ? path : nameOf(path));

function readFile(path, options, readsPastTheEnd = false) {
  const { encoding, flag = 'r', signal } = optionsOf(options);
  return withFile(fileOf(path), flag, signal, function* readAll(fd) {
    const { size } = yield ['stat', () => disk.fstat(fd)];
    let bytes = '';
    let chunk;
    do {
      heed(signal);
      chunk = yield ['read', () => disk.read(fd, READ_CHUNK)];
      bytes += chunk;
    } while (chunk !== '' && (bytes.length < size || readsPastTheEnd));
    const buffer = Buffer.from(bytes, 'latin1');
    return encoding ? buffer.toString(encoding) : buffer;
  });
}

const writing = (usualFlag) => (path, data, options) => {
  const { encoding, flag = usualFlag, signal } = optionsOf(options);
  const bytes = bytesOf(data, encoding);
  return withFile(fileOf(path), flag, signal, function* writeAll(fd) {
    heed(signal);
    yield ['write', () => disk.write(fd, bytes)];
  });
};

const onPath = (operation, work) => (path, options) => {
  const name = nameOf(path);
  const given = typeof options === 'number' ? {} : optionsOf(options);
  return single(operation, () => work(name, given));
};

const onPaths = (operation, work) => (from, to) => {
  const names = [nameOf(from), nameOf(to)];
  return single(operation, () => work(...names));
};

const statWith = (syscall) => onPath(syscall, (name, { throwIfNoEntry }) =>
  (throwIfNoEntry === false && !disk.exists(name) ? undefined : disk.stat(name, syscall)));

exports.onPaths = {
  access: onPath('access', disk.access),
  appendFile: writing('a'),
  copyFile: onPaths('copy', disk.copyFile),
  lstat: statWith('lstat'),
  mkdir: onPath('mkdir', disk.mkdir),
  mkdtemp: onPath('mkdtemp', disk.mkdtemp),
  readFile,
  readdir: onPath('readdir', disk.readdir),
  realpath: onPath('realpath', disk.realpath),
  rename: onPaths('rename', disk.rename),
  *rm(path, options) {
    yield ['lstat', () => {}];
    yield ['unlink', () => disk.rm(nameOf(path), optionsOf(options)), true];
  },
  rmdir: onPath('rmdir', disk.rmdir),
  stat: statWith('stat'),
  truncate: (path, length = 0) => withFile(nameOf(path), 'r+', null, function* cut(fd) {
    yield ['truncate', () => disk.truncate(fd, length)];
  }),
  unlink: onPath('unlink', disk.unlink),
  writeFile: writing('w'),
};

exports.onDescriptors = {
  close: (fd) => single('close', () => disk.close(fd)),
  fstat: (fd) => single('stat', () => disk.fstat(fd)),
  fsync: (fd) => single('sync', () => disk.fsync(fd)),
  ftruncate: (fd, length = 0) => single('truncate', () => disk.truncate(fd, length)),
  open(path, flags) {
    const name = nameOf(path);
    return single('open', () => disk.open(name, flags ?? 'r'));
  },
  read(fd, buffer, offset = 0, length = buffer?.length - offset, position = null) {
    if (!Buffer.isBuffer(buffer) || typeof offset !== 'number') native.unsupported('fs.read with options');
    return single('read', () =>
      Buffer.from(disk.read(fd, length, position < 0 ? null : position), 'latin1').copy(buffer, offset));
  },
  write(fd, data, ...rest) {
    const isText = typeof data === 'string';
    const start = isText ? 0 : (rest[0] ?? 0);
    const bytes = bytesOf(data, isText ? rest[1] : null).substr(start, isText ? undefined : rest[1]);
    return single('write', () => disk.write(fd, bytes, isText ? rest[0] : rest[2]));
  },
};

exports.nameOf = nameOf;

exports.runSync = function runSync(trips) {
  let step = trips.next();
  while (!step.done) {
    native.busy(SYNC_CALL_MS);
    let result;
    try {
      result = step.value[1]();
    } catch (error) {
      step = trips.throw(error);
      continue;
    }
    step = trips.next(result);
  }
  return step.value;
};

// The label is what the last trip's chip shows. Each trip is submitted from the poll of the one before.
exports.runOnPool = function runOnPool(api, label, trips, done) {
  function proceed(method, input) {
    let step;
    try {
      step = trips[method](input);
    } catch (error) {
      // An error from the pool belongs to no stack of the program's.
      if (error.syscall) error.stack = `${error.name}: ${error.message}`;
      return done(error);
    }
    return step.done ? done(null, step.value) : submit(step.value);
  }

  // The work is done at once, as a pool thread would, so a trip that fails is known to be the last.
  function submit([operation, work, isLast]) {
    let outcome;
    try {
      outcome = ['next', work()];
    } catch (error) {
      outcome = ['throw', error];
    }
    const answers = isLast || (outcome[0] === 'throw' && operation === 'open');
    native.pool(api, answers ? label : null, () => proceed(...outcome), operation, TRIP_MS);
  }

  proceed('next');
};
