'use strict';
// The simulated system is Linux, so this is `path` itself.

module.exports = require('path');
