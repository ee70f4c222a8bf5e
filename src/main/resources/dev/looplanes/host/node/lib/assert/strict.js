'use strict';
// The assertions, with every comparison strict.

module.exports = require('assert').strict;
