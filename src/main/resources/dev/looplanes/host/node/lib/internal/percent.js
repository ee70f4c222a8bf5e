'use strict';
// Percent-encoding that never throws.

// Encodes what the global, Unicode pattern matches.
function percentEncode(text, unsafe) {
  return text
    .toWellFormed()
    .replace(unsafe, (character) =>
      character < '\x80'
        ? `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`
        : encodeURIComponent(character),
    );
}

function percentDecode(text) {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    require('buffer').Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
  );
}

module.exports = { percentDecode, percentEncode };
