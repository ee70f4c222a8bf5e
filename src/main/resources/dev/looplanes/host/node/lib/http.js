'use strict';
// The http module: HTTP/1.1 over the program's own sockets.

const Server = require('internal/http/server');
const { IncomingMessage } = require('internal/http/incoming');
const { METHODS, STATUS_CODES } = require('internal/http/vocabulary');
const {
  OutgoingMessage,
  validateHeaderName,
  validateHeaderValue,
} = require('internal/http/outgoing');

module.exports = {
  IncomingMessage,
  METHODS,
  OutgoingMessage,
  STATUS_CODES,
  Server,
  validateHeaderName,
  validateHeaderValue,
  ServerResponse: require('internal/http/response'),
  get ClientRequest() {
    return require('internal/http/request');
  },
  createServer: (...args) => new Server(...args),
  maxHeaderSize: require('internal/http/parser').MOST_HEAD_BYTES,
};
require('internal/http/client')(module.exports, 'http', 80);
