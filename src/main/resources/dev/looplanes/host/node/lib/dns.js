'use strict';
// The dns module. No name server is asked: every answer but that for localhost is made up.

const { lookup, setDefaultResultOrder } = require('internal/net/lookup');

module.exports = {
  ADDRCONFIG: 32,
  ALL: 16,
  V4MAPPED: 8,
  lookup,
  promises: require('dns/promises'),
  setDefaultResultOrder,
};
