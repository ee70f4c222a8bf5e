'use strict';
// The Request and Response of fetch, and the reading of their bodies.

const { Buffer } = require('buffer');
const { Headers, freeze } = require('internal/fetch/headers');
const { URL } = require('internal/url_class');
const { URLSearchParams } = require('internal/search_params');

const FACTS = Symbol('facts');
const INSPECT = Symbol.for('nodejs.util.inspect.custom');
const WITHOUT_BODY = [101, 204, 205, 304];
const REQUEST_DEFAULTS = {
  destination: '',
  referrer: 'about:client',
  referrerPolicy: '',
  mode: 'cors',
  credentials: 'same-origin',
  cache: 'default',
  redirect: 'follow',
  integrity: '',
  keepalive: false,
  isReloadNavigation: false,
  isHistoryNavigation: false,
};
const RESPONSE_DEFAULTS = { redirected: false, type: 'default', url: '' };

// A body is null, a Buffer, or for a fetched response a function that gives a promise of a Buffer.
function bodyOf(given, headers) {
  if (given == null) return null;
  if (native.isBytes(given)) return Buffer.from(given);
  if (given[Symbol.asyncIterator]) native.unsupported('a stream as the body of a fetch message');
  const isForm = typeof given === 'object' && given instanceof URLSearchParams;
  const type = isForm ? 'application/x-www-form-urlencoded' : 'text/plain';
  if (!headers.has('content-type')) headers.set('content-type', `${type};charset=UTF-8`);
  return Buffer.from(String(given));
}

async function read(message, convert) {
  const facts = message[FACTS];
  if (native.quirks.SLOWER_BODIES && typeof facts.body === 'function') native.note('STREAMS_OF_NODE_24');
  const slower = native.quirks.SLOWER_BODIES ? 2 + (facts.body !== null) : 0;
  if (facts.body === null) {
    for (let i = 0; i < slower; i++) await undefined;
    return convert('');
  }
  if (facts.bodyUsed) throw new TypeError('Body is unusable: Body has already been read');
  facts.bodyUsed = true;
  const bytes = await (typeof facts.body === 'function' ? facts.body() : facts.body);
  // Node's web stream takes one more microtask to report its end.
  for (let i = 0; i <= slower; i++) await undefined;
  return convert(bytes.toString().replace(/^\ufeff/, ''));
}

class Body {
  constructor(facts) {
    Object.defineProperty(this, FACTS, { value: { bodyUsed: false, ...facts } });
  }

  get body() {
    return this[FACTS].body === null
      ? null
      : native.unsupported('the body of a fetch message as a ReadableStream');
  }

  get [Symbol.toStringTag]() { return this.constructor.name; }
  text() { return read(this, String); }
  json() { return read(this, JSON.parse); }

  clone() {
    if (this.bodyUsed) {
      throw new TypeError(
        this instanceof Request ? 'unusable' : 'Response.clone: Body has already been consumed.',
      );
    }
    return Reflect.construct(
      Body,
      [{ ...this[FACTS], headers: new Headers(this.headers) }],
      this.constructor,
    );
  }
}

function parseUrl(text) {
  try {
    return new URL(text, native.baseUrl).href;
  } catch (cause) {
    throw new TypeError(`Failed to parse URL from ${text}`, { cause });
  }
}

class Request extends Body {
  constructor(input, init) {
    const base =
      input instanceof Request
        ? input[FACTS]
        : { ...REQUEST_DEFAULTS, method: 'GET', url: parseUrl(input) };
    const facts = { ...base, bodyUsed: false, headers: new Headers(init?.headers ?? base.headers) };
    for (const name of ['method', 'signal', ...Object.keys(REQUEST_DEFAULTS)])
      facts[name] = init?.[name] ?? base[name];
    if (/^(delete|get|head|options|post|put)$/i.test(facts.method))
      facts.method = facts.method.toUpperCase();
    facts.body = bodyOf(init?.body, facts.headers) ?? base.body ?? null;
    if (facts.body && ['GET', 'HEAD'].includes(facts.method)) {
      throw new TypeError('Request with GET/HEAD method cannot have body.');
    }
    super(facts);
  }

  get signal() { return this[FACTS].signal ??= new AbortController().signal; }

  [INSPECT](depth, options) {
    return describe(
      this,
      ['method', 'url', 'headers', ...Object.keys(REQUEST_DEFAULTS), 'signal'],
      options,
    );
  }
}

class Response extends Body {
  constructor(body = null, init = {}) {
    const { status = 200, statusText = '' } = init;
    if (!(status >= 200 && status <= 599)) {
      throw new RangeError('init["status"] must be in the range of 200 to 599, inclusive.');
    }
    if (body !== null && WITHOUT_BODY.includes(status)) {
      throw new TypeError(`Response constructor: Invalid response status code ${status}`);
    }
    const headers = new Headers(init.headers);
    super({
      ...RESPONSE_DEFAULTS,
      status: Number(status),
      statusText,
      headers,
      body: bodyOf(body, headers),
    });
  }

  static json(value, init = {}) {
    const headers = new Headers(init.headers);
    if (!headers.has('content-type')) headers.set('content-type', 'application/json');
    return new Response(JSON.stringify(value), { ...init, headers });
  }

  get ok() { return this.status >= 200 && this.status < 300; }

  [INSPECT](depth, options) {
    const names = [
      'status',
      'statusText',
      'headers',
      'body',
      'bodyUsed',
      'ok',
      ...Object.keys(RESPONSE_DEFAULTS),
    ];
    return describe(this, names, options);
  }
}

function describe(message, names, options) {
  const { body, bodyUsed } = message[FACTS];
  const state = { locked: bodyUsed, state: bodyUsed ? 'closed' : 'readable', supportsBYOB: true };
  const stream = body && { [INSPECT]: () => `ReadableStream ${native.inspect(state)}` };
  const shown = Object.fromEntries(
    names.map((name) => [name, name === 'body' ? stream : message[name]]),
  );
  return `${message.constructor.name} ${native.inspect(shown, options)}`;
}

function expose(Type, names) {
  for (const name of names) {
    Object.defineProperty(Type.prototype, name, {
      get() {
        return this[FACTS][name];
      },
      configurable: true,
    });
  }
}
expose(Body, ['bodyUsed', 'headers', 'url']);
expose(Request, ['method', ...Object.keys(REQUEST_DEFAULTS)]);
expose(Response, ['redirected', 'status', 'statusText', 'type']);

function fetchedResponse(facts) {
  freeze(facts.headers);
  return Reflect.construct(Body, [{ type: 'basic', ...facts }], Response);
}

module.exports = { FACTS, Request, Response, WITHOUT_BODY, fetchedResponse };
