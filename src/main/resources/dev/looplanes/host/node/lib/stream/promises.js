'use strict';
// finished and pipeline as promises.

function finished(stream, options) {
  return new Promise((resolve, reject) => {
    const cleanup = require('internal/streams/finished')(stream, options, (error) => {
      if (options?.cleanup) cleanup();
      if (error) reject(error);
      else resolve();
    });
  });
}

function pipeline(...stages) {
  const joining = require('internal/streams/pipeline');
  return new Promise((resolve, reject) => {
    const last = stages.at(-1);
    const hasOptions =
      typeof last === 'object' && !joining.isStream(last) && !joining.isIterable(last);
    const options = hasOptions ? stages.pop() : undefined;
    joining.pipeline(stages, (error, value) => (error ? reject(error) : resolve(value)), options);
  });
}

module.exports = { finished, pipeline };
