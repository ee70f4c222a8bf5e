'use strict';

const { clearImmediate, clearInterval, clearTimeout, setImmediate, setInterval, setTimeout } = native;

module.exports = {
  clearImmediate, clearInterval, clearTimeout, setImmediate, setInterval, setTimeout,
  get promises() {
    return require('timers/promises');
  },
};
