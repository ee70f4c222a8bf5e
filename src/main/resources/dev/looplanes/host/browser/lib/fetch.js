'use strict';
// fetch, answered with the made-up reply. The head arrives in one task and the body in another.

const { Buffer } = require('buffer');
const { DOMException, whenAborted } = require('internal/event_target');
const { Headers } = require('internal/fetch/headers');
const { FACTS, Request, Response, fetchedResponse } = require('internal/fetch/messages');
const { DELAY_MILLIS, HEADERS, bodyFor } = require('internal/http/made_up_reply');
const { URL } = require('internal/url_class');

function fetch(input, init = undefined) {
  return new Promise((resolve, reject) => {
    const { method, signal, url: given } = new Request(input, init)[FACTS];
    const url = Object.assign(new URL(given), { hash: '' });
    if (!/^https?:$/.test(url.protocol)) native.unsupported(`fetch of a ${url.protocol} URL`);
    signal?.throwIfAborted();
    native.note('MADE_UP_REPLY');
    const path = url.pathname + url.search;
    const cancel = native.queueTask('IO', 'fetch', `fetch ${path}`, 'USER_VISIBLE', DELAY_MILLIS, () => {
      const body = method === 'HEAD' ? null : Buffer.from(bodyFor(method, url.hostname, path));
      const headers = new Headers(HEADERS);
      resolve(fetchedResponse({ status: 200, statusText: 'OK', headers, body, redirected: false, url: url.href, signal }));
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
