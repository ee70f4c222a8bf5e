'use strict';
// What http and https both export for making requests. A program that only serves loads none of it.

function addClient(exports, name, port) {
  let globalAgent;
  const start = (args, method) => {
    const scheme = {
      protocol: `${name}:`,
      port,
      agent: exports.globalAgent,
      api: `${name}.${method}`,
    };
    return new (require('internal/http/request'))(args, scheme);
  };
  const members = {
    request: (...args) => start(args, 'request'),
    get: (...args) => start(args, 'get').end(),
    get Agent() { return require('internal/http/agent').Agent; },
    get globalAgent() { return globalAgent ??= require('internal/http/agent').newGlobalAgent(); },
    set globalAgent(agent) { globalAgent = agent; },
  };
  Object.defineProperties(exports, Object.getOwnPropertyDescriptors(members));
}

module.exports = addClient;
