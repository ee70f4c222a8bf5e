'use strict';
// dns.lookup as a promise.

const { lookupPromise, setDefaultResultOrder } = require('internal/net/lookup');

module.exports = { lookup: lookupPromise, setDefaultResultOrder };
