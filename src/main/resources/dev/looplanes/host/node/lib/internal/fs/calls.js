'use strict';
// Each file call as a generator of its trips to the pool, and the three ways of running one.
// A trip is [operation, work, whether its result ends the call]. Where only the work can tell, the last
// is a function.

const disk = require('internal/fs/disk');
const { AbortError, invalidType } = require('internal/errors');

const CHUNK = 512 * 1024;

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
function* withFile(path, flags, signal, use, mode) {
  heed(signal);
  if (typeof path === 'number') return yield* use(path);
  const fd = yield ['open', () => disk.open(path, flags, mode)];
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
      chunk = yield ['read', () => disk.read(fd, CHUNK)];
      bytes += chunk;
    } while (chunk !== '' && (bytes.length < size || readsPastTheEnd));
    const buffer = Buffer.from(bytes, 'latin1');
    return encoding ? buffer.toString(encoding) : buffer;
  });
}

// The promise form writes a chunk a trip, and so makes no trip for no bytes.
const writing = (usualFlag, inChunks = false) => (path, data, options) => {
  const { encoding, flag = usualFlag, signal, mode, flush } = optionsOf(options);
  const bytes = bytesOf(data, encoding);
  const size = inChunks ? CHUNK : Infinity;
  return withFile(fileOf(path), flag, signal, function* writeAll(fd) {
    for (let at = 0; at < (inChunks ? bytes.length : 1); at += size) {
      heed(signal);
      yield ['write', () => disk.write(fd, bytes.slice(at, at + size))];
    }
    if (flush) yield ['sync', () => disk.fsync(fd)];
  }, mode);
};

function attempt([, work]) {
  try {
    return ['next', work()];
  } catch (error) {
    return ['throw', error];
  }
}

// Makes one trip of the first few. How many is asked when a thread gets to it.
function* joined(operation, trips, howMany) {
  let step = trips.next();
  let failed = false;
  yield [operation, () => {
    failed = true;
    for (let left = howMany(); left > 0 && !step.done; left--) {
      const [method, input] = attempt(step.value);
      step = trips[method](input);
    }
    failed = false;
  }, () => failed || step.done];
  while (!step.done) {
    let outcome;
    try {
      outcome = ['next', yield step.value];
    } catch (error) {
      outcome = ['throw', error];
    }
    step = trips[outcome[0]](outcome[1]);
  }
  return step.value;
}

// A whole file in one trip cannot be aborted half way.
function* uninterrupted(signal, trips) {
  heed(signal);
  const result = yield* trips;
  heed(signal);
  return result;
}

function readAtOnce(path, options) {
  if (!native.quirks.WHOLE_FILE_IN_ONE_TRIP || typeof path === 'number') return readFile(path, options);
  const { signal, ...rest } = optionsOf(options);
  const howMany = () => (disk.sizeOf(nameOf(path)) > CHUNK ? 2 : Infinity);
  return uninterrupted(signal, joined('read', readFile(path, rest), howMany));
}

const writingAtOnce = (usualFlag, inChunks) => (path, data, options) => {
  const { signal, ...rest } = optionsOf(options);
  const write = writing(usualFlag, inChunks);
  const fits = () => !inChunks || bytesOf(data, rest.encoding).length <= CHUNK;
  return native.quirks.WHOLE_FILE_IN_ONE_TRIP && typeof path !== 'number' && !rest.flush && fits()
    ? uninterrupted(signal, joined('write', write(path, data, rest), () => Infinity))
    : write(path, data, options);
};

// The callback form looks at each folder on the way.
function* realpathByParts(name) {
  const parts = require('path').resolve(name).split('/');
  for (let count = 2; count < parts.length; count++) {
    let isThere = false;
    yield ['lstat', () => {
      disk.realpath(parts.slice(0, count).join('/'));
      isThere = true;
    }, () => !isThere];
  }
  return yield* single('lstat', () => disk.realpath(name));
}

const onPath = (operation, work) => (path, options) => {
  const name = nameOf(path);
  const given = typeof options === 'number' ? { mode: options } : optionsOf(options);
  return single(operation, () => work(name, given));
};

const onPaths = (operation, work) => (from, to, mode) => {
  const names = [nameOf(from), nameOf(to)];
  return single(operation, () => work(...names, mode));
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
  open(path, flags, mode) {
    const name = nameOf(path);
    return single('open', () => disk.open(name, flags ?? 'r', mode));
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

// The calls whose trips are not those of the synchronous form.
exports.withCallbacks = {
  __proto__: null,
  appendFile: writingAtOnce('a', false),
  readFile: readAtOnce,
  realpath: (path) => realpathByParts(nameOf(path)),
  writeFile: writingAtOnce('w', false),
};
exports.withPromises = {
  appendFile: writingAtOnce('a', true),
  readFile: readAtOnce,
  writeFile: writingAtOnce('w', true),
};

exports.nameOf = nameOf;

exports.runSync = function runSync(trips) {
  let step = trips.next();
  while (!step.done) {
    native.reachDisk();
    const [method, input] = attempt(step.value);
    step = trips[method](input);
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

  // The work is done when a thread gets to it, and only then is a failed open known to be the last trip.
  function submit(trip) {
    const [operation, , isLast] = trip;
    let outcome;
    native.diskTrip(api, label, () => proceed(...outcome), operation, isLast === true, () => {
      outcome = attempt(trip);
      return typeof isLast === 'function' ? isLast() : outcome[0] === 'throw' && operation === 'open';
    });
  }

  proceed('next');
};
