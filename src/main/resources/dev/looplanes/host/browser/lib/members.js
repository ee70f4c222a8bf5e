'use strict';
// Shapes the library's classes as the browser's are shaped.

// Reading or writing any of these that the prototype lacks stops the run and names it.
exports.refuseTheRest = (prototype, owner, names = native.membersOf(owner)) => {
  for (const name of names.split(' ')) {
    if (name in prototype || name.startsWith('on')) continue;
    const refuse = () => native.unsupported(`${owner}.${name}`);
    Object.defineProperty(prototype, name, { configurable: true, get: refuse, set: refuse });
  }
};

exports.mixIn = (Type, members) =>
  Object.defineProperties(Type.prototype, Object.getOwnPropertyDescriptors(members));

exports.INSPECT = Symbol.for('nodejs.util.inspect.custom');
