'use strict';
// What a program may ask about modules.

const builtinModules = Object.freeze(native.builtinModules());

function isBuiltin(name) {
  if (typeof name !== 'string') return false;
  return builtinModules.includes(name) || builtinModules.includes(name.replace(/^node:/, ''));
}

function createRequire(filename) {
  if (/^file:/.test(filename)) return native.newRequire(require('url').fileURLToPath(filename));
  if (/^\//.test(filename)) return native.newRequire(filename);
  const reason = 'must be a file URL object, file URL string, or absolute path string';
  throw require('internal/checks').invalidValue('filename', filename, reason);
}

function Module() {
  native.unsupported('module.Module');
}

module.exports = Object.assign(Module, { Module, builtinModules, createRequire, isBuiltin });
