'use strict';
// Carries out a fetch with the HTTP client, following redirects.

const ClientRequest = require('internal/http/request');
const { Agent, POOL } = require('internal/http/agent');
const { Headers, asGiven } = require('internal/fetch/headers');
const { WITHOUT_BODY, fetchedResponse } = require('internal/fetch/messages');
const { pairsOf } = require('internal/http/outgoing');

const PORTS = { 'http:': 80, 'https:': 443 };
const REDIRECTS = [301, 302, 303, 307, 308];
const MOST_REDIRECTS = 20;
const USUAL_HEADERS = {
  accept: '*/*', 'accept-language': '*', 'sec-fetch-mode': 'cors', 'user-agent': 'node',
  'accept-encoding': 'gzip, deflate',
};

const agent = new Agent({ keepAlive: true, timeout: 3000 });
agent[POOL].restsSockets = true;

class SocketError extends Error {
  name = 'SocketError';
  code = 'UND_ERR_SOCKET';
}

function failure(message, error) {
  const hungUp = error.code === 'ECONNRESET' && !error.syscall;
  return new TypeError(message, { cause: hungUp ? new SocketError('other side closed') : error });
}

function send({ method, headers, body }, url) {
  const all = [['host', url.host], ['connection', 'keep-alive'], ...asGiven(headers)];
  all.push(...Object.entries(USUAL_HEADERS).filter(([name]) => !headers.has(name)));
  if (body || ['PATCH', 'POST', 'PUT'].includes(method))
    all.push(['content-length', body?.length ?? 0]);
  const scheme = { protocol: url.protocol, port: PORTS[url.protocol], agent, api: 'fetch' };
  return new ClientRequest([url, { method, headers: all }], scheme).end(body);
}

// The body is taken as it comes, whether or not the program reads it, and is handed over in a tick.
function collect(incoming, signal) {
  const chunks = [];
  const waiting = [];
  let outcome = null;
  const conclude = (result) => {
    outcome ??= result;
    for (const answer of waiting.splice(0)) answer();
  };
  incoming.on('data', (chunk) => chunks.push(chunk));
  incoming.on('end', () => conclude({ bytes: Buffer.concat(chunks) }));
  incoming.on('error', (error) => conclude({ error: failure('terminated', error) }));
  return () => new Promise((resolve, reject) => {
    if (signal?.aborted) throw new DOMException('The operation was aborted.', 'AbortError');
    const handOverBody = () => (outcome.bytes ? resolve(outcome.bytes) : reject(outcome.error));
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
    if (outcome) native.process.nextTick(handOverBody);
    else waiting.push(handOverBody);
  });
}

function redirected(facts, status, url) {
  const becomesGet =
    status === 303 ? facts.method !== 'HEAD' : status < 303 && facts.method === 'POST';
  const headers = new Headers(facts.headers);
  if (becomesGet) headers.delete('content-type');
  if (url.origin !== new URL(facts.url).origin)
    ['authorization', 'cookie'].forEach((name) => headers.delete(name));
  return { ...facts, url: url.href, headers, ...(becomesGet && { method: 'GET', body: null }) };
}

function transfer(facts, resolve, reject, redirects = 0) {
  const { signal } = facts;
  const url = new URL(facts.url);
  const fail = (error) => reject(failure('fetch failed', error));
  if (!(url.protocol in PORTS)) native.unsupported(`fetch of a ${url.protocol} URL`);
  url.hash = '';
  const request = send(facts, url).on('error', fail);
  const abort = () => {
    reject(signal.reason);
    request.destroy();
  };
  signal?.addEventListener('abort', abort, { once: true });
  request.on('close', () => signal?.removeEventListener('abort', abort));
  request.on('response', (incoming) => {
    const { statusCode: status, headers: { location } } = incoming;
    const body = collect(incoming, signal);
    if (REDIRECTS.includes(status) && location && facts.redirect !== 'manual') {
      if (facts.redirect === 'error') return fail(new Error('unexpected redirect'));
      if (redirects === MOST_REDIRECTS) return fail(new Error('redirect count exceeded'));
      return transfer(
        redirected(facts, status, new URL(location, url)),
        resolve,
        reject,
        redirects + 1,
      );
    }
    return resolve(
      fetchedResponse({
        status,
        statusText: incoming.statusMessage,
        headers: new Headers(
          pairsOf(incoming.rawHeaders).map(([name, value]) => [name.toLowerCase(), value]),
        ),
        body: facts.method === 'HEAD' || WITHOUT_BODY.includes(status) ? null : body,
        redirected: redirects > 0,
        url: url.href,
      }),
    );
  });
}

module.exports = transfer;
