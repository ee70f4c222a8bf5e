'use strict';
// Runs a job, `{ result, duration }`, on this thread or as one trip to the pool.

const { requireType } = require('internal/checks');

function runNow({ result, duration }) {
  native.busy(duration);
  return result;
}

function runOnPool(operation, { result, duration }, callback) {
  requireType(callback, 'callback', 'function');
  native.pool(`crypto.${operation}`, callback, () => callback(null, result), operation, duration);
}

module.exports = { runNow, runOnPool };
