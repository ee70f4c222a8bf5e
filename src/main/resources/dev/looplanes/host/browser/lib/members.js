'use strict';
// Shapes the library's classes as the browser's are shaped.

exports.mixIn = (Type, members) =>
  Object.defineProperties(Type.prototype, Object.getOwnPropertyDescriptors(members));

exports.INSPECT = Symbol.for('nodejs.util.inspect.custom');
