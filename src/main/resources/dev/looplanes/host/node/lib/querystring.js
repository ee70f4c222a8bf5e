'use strict';
// The older way to read and write a URL's query.

const { percentDecode } = require('internal/percent');

const MOST_KEYS = 1000;
const escape = (text) => encodeURIComponent(text);
const unescape = (text) => percentDecode(`${text}`);

function parse(query, separator, equals, options) {
  const result = { __proto__: null };
  if (typeof query !== 'string') return result;
  const { maxKeys = MOST_KEYS, decodeURIComponent: custom } = options ?? {};
  const decode = (part) =>
    custom ? custom(part.replaceAll('+', '%20')) : unescape(part.replaceAll('+', ' '));
  for (const field of query.split(
    separator || '&',
    maxKeys > 0 && maxKeys < Infinity ? maxKeys : undefined,
  )) {
    if (field === '') continue;
    const [head, ...tail] = field.split(equals || '=');
    const name = decode(head);
    const value = decode(tail.join(equals || '='));
    result[name] = name in result ? [].concat(result[name], value) : value;
  }
  return result;
}

function textOf(value) {
  const isWritten =
    ['string', 'bigint', 'boolean'].includes(typeof value) || Number.isFinite(value);
  return isWritten ? `${value}` : '';
}

function stringify(object, separator, equals, options) {
  if (typeof object !== 'object' || object === null) return '';
  const encode = options?.encodeURIComponent ?? escape;
  return Object.entries(object)
    .flatMap(([name, values]) =>
      [].concat(values).map((value) => encode(name) + (equals || '=') + encode(textOf(value))),
    )
    .join(separator || '&');
}

module.exports = { unescape, escape, stringify, encode: stringify, parse, decode: parse };
