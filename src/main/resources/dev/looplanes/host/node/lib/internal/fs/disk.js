'use strict';
// What the file operations do to the simulated disk. File contents are strings of bytes.

const path = require('path');
const { COPYFILE_EXCL, S_IFDIR, S_IFREG, S_IXUSR, X_OK } = require('internal/fs/constants');

const FOLDER = null;
const FAILURES = {
  EACCES: [-13, 'permission denied'],
  EBADF: [-9, 'bad file descriptor'],
  EEXIST: [-17, 'file already exists'],
  EISDIR: [-21, 'illegal operation on a directory'],
  ENOENT: [-2, 'no such file or directory'],
  ENOTDIR: [-20, 'not a directory'],
  ENOTEMPTY: [-39, 'directory not empty'],
};
const openFiles = new Map();
const FIRST_DESCRIPTOR = 17;
const STANDARD_INPUT = 0;
const STANDARD_OUTPUTS = [1, 2];

function failure(code, syscall, ...paths) {
  const [errno, text] = FAILURES[code];
  const where = paths.length > 0 ? ` '${paths.join("' -> '")}'` : '';
  const error = new Error(`${code}: ${text}, ${syscall}${where}`);
  Object.assign(error, { errno, code, syscall });
  if (paths.length > 0) error.path = paths[0];
  if (paths.length > 1) error.dest = paths[1];
  return error;
}

const absolute = (name) => path.resolve(name);
const below = (folder, deep = true) => native.diskBelow(folder === '/' ? folder : `${folder}/`, deep);

// Gives a file's size, or FOLDER.
function existing(name, syscall, ...others) {
  const entry = native.diskSize(absolute(name));
  if (entry !== undefined) return entry;
  native.diskMissed(absolute(name));
  throw failure('ENOENT', syscall, name, ...others);
}

function exists(name) {
  if (native.diskSize(absolute(name)) !== undefined) return true;
  if (!absolute(name).startsWith('/tmp/')) native.diskMissed(absolute(name));
  return false;
}

function requireParent(name, syscall, ...paths) {
  const parent = native.diskSize(path.dirname(absolute(name)));
  if (parent !== FOLDER) throw failure(parent === undefined ? 'ENOENT' : 'ENOTDIR', syscall, ...paths);
}

const modeOf = (mode) => (typeof mode === 'string' ? parseInt(mode, 8) : mode ?? undefined);

function open(name, flags, mode) {
  if (typeof flags !== 'string') native.unsupported('numeric flags in fs');
  const entry = flags[0] === 'r' ? existing(name, 'open') : native.diskSize(absolute(name));
  if (flags[0] !== 'r') {
    if (entry === FOLDER) throw failure('EISDIR', 'open', name);
    if (entry !== undefined && flags.includes('x')) throw failure('EEXIST', 'open', name);
    requireParent(name, 'open', name);
    if (flags[0] !== 'a' || entry === undefined) native.diskSet(absolute(name), '', modeOf(mode));
  }
  let fd = FIRST_DESCRIPTOR;
  while (openFiles.has(fd)) fd++;
  openFiles.set(fd, { path: absolute(name), flags, position: 0, last: native.diskGet(absolute(name)) ?? '' });
  return fd;
}

function opened(fd, syscall, forbiddenModes = '') {
  native.useDescriptor(fd, syscall !== 'fstat');
  const file = openFiles.get(fd);
  if (!file || (forbiddenModes.includes(file.flags[0]) && !file.flags.includes('+'))) {
    throw failure('EBADF', syscall);
  }
  return file;
}

// An open file outlives its name.
function contentOf(file) {
  const entry = native.diskGet(file.path);
  return entry === undefined ? file.last : entry;
}

function read(fd, length, position) {
  if (fd === STANDARD_INPUT) return '';
  const file = opened(fd, 'read', 'wa');
  const content = contentOf(file);
  if (content === FOLDER) throw failure('EISDIR', 'read');
  const start = position ?? file.position;
  const bytes = content.slice(start, start + length);
  if (position == null) file.position += bytes.length;
  return bytes;
}

function write(fd, bytes, position) {
  if (STANDARD_OUTPUTS.includes(fd)) {
    native.write(fd, Buffer.from(bytes, 'latin1').toString());
    return bytes.length;
  }
  const file = opened(fd, 'write', 'r');
  const content = contentOf(file);
  const start = file.flags[0] === 'a' ? content.length : (position ?? file.position);
  file.last = start === content.length
    ? content + bytes
    : content.slice(0, start).padEnd(start, '\0') + bytes + content.slice(start + bytes.length);
  if (native.diskSize(file.path) !== undefined) native.diskSet(file.path, file.last);
  if (position == null) file.position = start + bytes.length;
  return bytes.length;
}

function close(fd) {
  opened(fd, 'close');
  openFiles.delete(fd);
}

class Kind {
  #isFolder;

  constructor(entry) {
    this.#isFolder = entry === FOLDER;
  }

  isDirectory() {
    return this.#isFolder;
  }

  isFile() {
    return !this.#isFolder;
  }
}
for (const other of ['BlockDevice', 'CharacterDevice', 'FIFO', 'Socket', 'SymbolicLink']) {
  Kind.prototype[`is${other}`] = () => false;
}

class Stats extends Kind {
  #times;

  constructor(entry, [mode, born, changed] = [0o644, 0, 0]) {
    super(entry);
    this.mode = (entry === FOLDER ? S_IFDIR : S_IFREG) | mode;
    this.size = entry === FOLDER ? 4096 : entry;
    this.#times = { atime: born, birthtime: born, ctime: changed, mtime: changed };
  }

  static {
    for (const time of ['atime', 'birthtime', 'ctime', 'mtime']) {
      Object.defineProperties(this.prototype, {
        [time]: { get() { return new Date(this[`${time}Ms`]); } },
        [`${time}Ms`]: { get() { return native.dateAt(this.#times[time]); } },
      });
    }
  }
}

class Dirent extends Kind {
  constructor(entry, name, parentPath) {
    super(entry);
    this.name = name;
    this.parentPath = parentPath;
  }
}

function readdir(name, { withFileTypes, recursive }) {
  if (existing(name, 'scandir') !== FOLDER) throw failure('ENOTDIR', 'scandir', name);
  if (recursive) native.unsupported('a recursive fs.readdir');
  const children = below(absolute(name), false);
  return children.map((child) => withFileTypes
    ? new Dirent(native.diskSize(child), path.basename(child), name)
    : path.basename(child));
}

function mkdtemp(prefix) {
  let serial = 0;
  let name;
  do name = prefix + String(++serial).padStart(6, 'X');
  while (native.diskSize(absolute(name)) !== undefined);
  requireParent(name, 'mkdtemp', `${prefix}XXXXXX`);
  native.diskSet(absolute(name), FOLDER);
  return name;
}

function truncate(fd, length) {
  const file = opened(fd, 'ftruncate', 'r');
  file.last = contentOf(file).slice(0, length).padEnd(length, '\0');
  if (native.diskSize(file.path) !== undefined) native.diskSet(file.path, file.last);
}

// Gives the first folder that a recursive call made.
function mkdir(name, { recursive, mode }) {
  const entry = native.diskSize(absolute(name));
  if (recursive && entry === FOLDER) return undefined;
  if (entry !== undefined) throw failure('EEXIST', 'mkdir', name);
  const first = recursive ? (mkdir(path.dirname(absolute(name)), { recursive, mode }) ?? absolute(name)) : undefined;
  requireParent(name, 'mkdir', name);
  native.diskSet(absolute(name), FOLDER, modeOf(mode));
  return first;
}

function unlink(name) {
  if (existing(name, 'unlink') === FOLDER) throw failure('EISDIR', 'unlink', name);
  native.diskSet(absolute(name), undefined);
}

function rmdir(name) {
  if (existing(name, 'rmdir') !== FOLDER) throw failure('ENOTDIR', 'rmdir', name);
  if (below(absolute(name), false).length > 0) throw failure('ENOTEMPTY', 'rmdir', name);
  native.diskSet(absolute(name), undefined);
}

function rm(name, { force, recursive }) {
  if (force && native.diskSize(absolute(name)) === undefined) return;
  if (existing(name, 'lstat') === FOLDER && !recursive) {
    const message = `Path is a directory: rm returned EISDIR (is a directory) ${name}`;
    throw require('internal/errors').coded(Error, 'ERR_FS_EISDIR', message);
  }
  for (const gone of [absolute(name), ...below(absolute(name))]) native.diskSet(gone, undefined);
}

function rename(from, to) {
  existing(from, 'rename', to);
  requireParent(to, 'rename', from, to);
  for (const moved of [absolute(from), ...below(absolute(from))]) {
    native.diskMove(moved, absolute(to) + moved.slice(absolute(from).length));
  }
}

function copyFile(from, to, flags) {
  const entry = existing(from, 'copyfile', to);
  if (entry === FOLDER) throw failure('EISDIR', 'copyfile', from, to);
  requireParent(to, 'copyfile', from, to);
  const target = native.diskSize(absolute(to));
  if (flags & COPYFILE_EXCL && target !== undefined) throw failure('EEXIST', 'copyfile', from, to);
  if (target === FOLDER) throw failure('EISDIR', 'copyfile', from, to);
  native.diskSet(absolute(to), native.diskGet(absolute(from)), native.diskFacts(absolute(from))[0]);
}

// The program owns every file, and nothing stops it from reading or writing one.
function access(name, { mode }) {
  existing(name, 'access');
  if (mode & X_OK && !(native.diskFacts(absolute(name))[0] & S_IXUSR)) throw failure('EACCES', 'access', name);
}

function fstat(fd) {
  if (fd === STANDARD_INPUT) return new Stats(0);
  const file = opened(fd, 'fstat');
  return new Stats(contentOf(file)?.length ?? FOLDER, native.diskFacts(file.path));
}

module.exports = {
  Dirent, Stats, close, copyFile, mkdir, mkdtemp, open, read, readdir, rename, rm, rmdir, truncate, unlink,
  write, access, exists, fstat,
  fsync: (fd) => void opened(fd, 'fsync'),
  realpath(name) {
    existing(absolute(name), 'lstat');
    return absolute(name);
  },
  sizeOf: (name) => native.diskSize(absolute(name)) ?? 0,
  stat: (name, syscall) => new Stats(existing(name, syscall), native.diskFacts(absolute(name))),
};
