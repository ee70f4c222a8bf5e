'use strict';
// Paths as Linux writes them.

const { invalidType, requireType } = require('internal/checks');

const text = (value, name = 'path') => requireType(value, name, 'string');
const isAbsolute = (path) => text(path).startsWith('/');

// The names along a path, once each `.` and `..` has had its effect.
function namesOf(path) {
  const names = [];
  for (const name of path.split('/')) {
    if (name === '' || name === '.') continue;
    if (name !== '..') names.push(name);
    else if (names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (path[0] !== '/') names.push(name);
  }
  return names;
}

function normalize(path) {
  const root = isAbsolute(path) ? '/' : '';
  const body = root + namesOf(path).join('/') || '.';
  return path.endsWith('/') && body !== '/' ? `${body}/` : body;
}

const join = (...paths) => normalize(paths.filter((path) => text(path) !== '').join('/'));

function resolve(...paths) {
  let full = '';
  for (let i = paths.length - 1; full[0] !== '/'; i--) {
    const path = i < 0 ? native.process.cwd() : text(paths[i], `paths[${i}]`);
    if (path !== '') full = `${path}/${full}`;
  }
  return `/${namesOf(full).join('/')}`;
}

function relative(from, to) {
  const here = namesOf(resolve(text(from, 'from')));
  const there = namesOf(resolve(text(to, 'to')));
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  return [...here.slice(shared).fill('..'), ...there.slice(shared)].join('/');
}

function parse(path) {
  const root = isAbsolute(path) ? '/' : '';
  let end = path.length;
  while (path[end - 1] === '/') end--;
  const slash = path.lastIndexOf('/', end - 1);
  const base = path.slice(slash + 1, end);
  const dot = base.lastIndexOf('.');
  // Node gives `..` an extension directly under the root, though only here.
  const ext = dot > 0 && (base !== '..' || slash === 0) ? base.slice(dot) : '';
  const dir = slash > 0 ? path.slice(0, slash) : root;
  return { root, dir, base, ext, name: base.slice(0, base.length - ext.length) };
}

function dirname(path) {
  const { dir } = parse(path);
  return dir === '/' && /^\/\/[^/]/.test(path) ? '//' : dir || '.';
}

function basename(path, suffix = '') {
  text(suffix, 'suffix');
  const { base } = parse(path);
  if (path === suffix) return '';
  return base !== suffix && base.endsWith(suffix)
    ? base.slice(0, base.length - suffix.length)
    : base;
}

const extname = (path) => parse(basename(path)).ext;

function format(parts) {
  if (typeof parts !== 'object' || parts === null) {
    throw invalidType('pathObject', 'of type object', parts);
  }
  const { root, dir, name, ext } = parts;
  const base = parts.base || `${name || ''}${ext && ext[0] !== '.' ? '.' : ''}${ext || ''}`;
  return dir && dir !== root ? `${dir}/${base}` : `${root || ''}${base}`;
}

module.exports = {
  resolve,
  normalize,
  isAbsolute,
  join,
  relative,
  toNamespacedPath: (path) => path,
  dirname,
  basename,
  extname,
  format,
  parse,
  sep: '/',
  delimiter: ':',
};
module.exports.posix = module.exports;
