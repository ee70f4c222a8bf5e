'use strict';

const TRIP_MS = 0.05;

exports.readFile = function readFile(path, options, callback = options) {
  const trip = (operation, label, next) => native.pool('fs.readFile', label, next, operation, TRIP_MS);
  if (path !== native.programPath) native.unsupported('fs.readFile of another file');
  trip('open', null, () => trip('stat', null, () => trip('read', null, () =>
    trip('close', callback, () => callback(null, native.programText)))));
};
