'use strict';
// atob and btoa, whose text holds one byte in each character.

const { Buffer } = require('buffer');
const { missingArguments } = require('internal/checks');

const invalidCharacter = (message = 'Invalid character') =>
  new (require('internal/event_target').DOMException)(message, 'InvalidCharacterError');

function btoa(text) {
  if (arguments.length === 0) throw missingArguments('input');
  if (/[^\0-\xff]/.test(text)) throw invalidCharacter();
  return Buffer.from(`${text}`, 'latin1').toString('base64');
}

function atob(text) {
  if (arguments.length === 0) throw missingArguments('input');
  let digits = `${text}`.replace(/[\t\n\f\r ]/g, '');
  if (digits.length % 4 === 0) digits = digits.replace(/==?$/, '');
  if (/[^A-Za-z0-9+/]/.test(digits)) throw invalidCharacter();
  if (digits.length % 4 === 1) {
    throw invalidCharacter('The string to be decoded is not correctly encoded.');
  }
  return Buffer.from(digits, 'base64').toString('latin1');
}

module.exports = { atob, btoa };
