'use strict';
// The net module: TCP between the program's own servers and clients.

const Server = require('internal/net/server');
const { isIP, isIPv4, isIPv6 } = require('internal/net/addresses');
const { Socket, connect } = require('internal/net/socket');

module.exports = {
  Server, Socket, Stream: Socket, connect, createConnection: connect, isIP, isIPv4, isIPv6,
  createServer: (...args) => new Server(...args),
};
