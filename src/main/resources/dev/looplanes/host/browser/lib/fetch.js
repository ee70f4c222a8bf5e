'use strict';
// fetch, answered with the made-up reply. The head arrives in one task and the body in another.

const { Buffer } = require('buffer');
const { DOMException, whenAborted } = require('internal/event_target');
const { Headers } = require('internal/fetch/headers');
const { FACTS, Request, Response, fetchedResponse } = require('internal/fetch/messages');
const { STATUS_CODES, mayHaveBody } = require('internal/http/vocabulary');
const { replyTo } = require('internal/http/made_up_reply');
const { URL } = require('internal/url_class');

function fetch(input, init = undefined) {
  return new Promise((resolve, reject) => {
    const { method, signal, url: given } = new Request(input, init)[FACTS];
    const url = Object.assign(new URL(given), { hash: '' });
    if (!/^https?:$/.test(url.protocol)) native.unsupported(`fetch of a ${url.protocol} URL`);
    signal?.throwIfAborted();
    const path = url.pathname + url.search;
    const reply = replyTo(method, url.hostname, path);
    const cancel = native.queueTask('IO', 'fetch', `fetch ${path}`, 'USER_VISIBLE', reply.delay, () => {
      if (reply.failure) return reject(new TypeError('Failed to fetch'));
      const { status } = reply;
      const body = method === 'HEAD' || !mayHaveBody(status) ? null : Buffer.from(reply.body);
      const headers = new Headers(reply.headers);
      const statusText = STATUS_CODES[status] ?? '';
      return resolve(fetchedResponse({ status, statusText, headers, body, redirected: false, url: url.href, signal }));
    });
    if (!signal) return;
    whenAborted(signal, () => {
      cancel();
      reject(signal.reason);
    });
  });
}

function read(message, name, convert) {
  return new Promise((resolve, reject) => {
    const facts = message[FACTS];
    if (facts.bodyUsed) {
      throw new TypeError(`Failed to execute '${name}' on '${message.constructor.name}': body stream already read`);
    }
    if (facts.signal?.aborted) throw new DOMException('The user aborted a request.', 'AbortError');
    if (facts.body === null) return resolve(convert(''));
    facts.bodyUsed = true;
    native.queueTask('IO', name, `${name}()`, 'USER_VISIBLE', 0, () => {
      try {
        resolve(convert(facts.body.toString().replace(/^\ufeff/, '')));
      } catch (error) {
        reject(error);
      }
    });
  });
}

Object.assign(Object.getPrototypeOf(Response.prototype), {
  json() { return read(this, 'json', JSON.parse); },
  text() { return read(this, 'text', String); },
});

module.exports = { Headers, Request, Response, fetch };
