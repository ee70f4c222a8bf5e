'use strict';
// The globals of fetch.

const { Headers } = require('internal/fetch/headers');
const { FACTS, Request, Response } = require('internal/fetch/messages');

async function fetch(input, init = undefined) {
  native.load('fetch');
  // Awaited, because Node's fetch settles a microtask after its own inner promise.
  return await new Promise((resolve, reject) => {
    const facts = new Request(input, init)[FACTS];
    facts.signal?.throwIfAborted();
    require('internal/fetch/transfer')(facts, resolve, reject);
  });
}

module.exports = { Headers, Request, Response, fetch };
