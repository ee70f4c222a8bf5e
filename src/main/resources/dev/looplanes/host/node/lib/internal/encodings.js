'use strict';
// The names of encodings, and where a character's bytes end.

const NAMES = {
  __proto__: null,
  utf8: 'utf8',
  'utf-8': 'utf8',
  utf16le: 'utf16le',
  'utf-16le': 'utf16le',
  ucs2: 'utf16le',
  'ucs-2': 'utf16le',
  latin1: 'latin1',
  binary: 'latin1',
  ascii: 'ascii',
  hex: 'hex',
  base64: 'base64',
  base64url: 'base64url',
};

const findEncoding = (name) => NAMES[name] ?? NAMES[`${name}`.toLowerCase()];

function encodingOf(name) {
  const encoding = name == null || name === '' ? 'utf8' : findEncoding(name);
  if (encoding !== undefined) return encoding;
  const message = `Unknown encoding: ${name}`;
  throw require('internal/errors').coded(TypeError, 'ERR_UNKNOWN_ENCODING', message);
}

function unfinishedUtf8(bytes, end) {
  for (let held = 1; held <= 3 && held <= end; held++) {
    const byte = bytes[end - held];
    if (byte < 0x80 || byte >= 0xf8) return 0;
    if (byte >= 0xc0) return held < (byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2) ? held : 0;
  }
  return 0;
}

// How many of the bytes before `end` cannot be decoded without those that follow.
function unfinished(bytes, end, encoding) {
  if (encoding === 'utf8') return unfinishedUtf8(bytes, end);
  if (encoding.startsWith('base64')) return end % 3;
  if (encoding !== 'utf16le') return 0;
  const odd = end % 2;
  return (bytes[end - odd - 1] & 0xfc) === 0xd8 ? odd + 2 : odd;
}

module.exports = { encodingOf, findEncoding, unfinished };
