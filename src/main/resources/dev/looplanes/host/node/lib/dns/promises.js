'use strict';
// dns.lookup as a promise.

const { QUERIES, lookupPromise, setDefaultResultOrder } = require('internal/net/lookup');

module.exports = { lookup: lookupPromise, setDefaultResultOrder };
native.refuse(module.exports, 'dns.promises', QUERIES);
