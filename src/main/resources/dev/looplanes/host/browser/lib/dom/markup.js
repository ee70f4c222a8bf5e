'use strict';
// Reads and writes well-formed HTML. What a browser would have to mend is refused.

const { LINKS, Text, relink } = require('dom/nodes');
const { HTMLElement } = require('dom/elements');

const VOID = ['br', 'hr', 'img', 'input', 'meta', 'wbr'];
const ENTITIES = { amp: '&', apos: "'", gt: '>', lt: '<', nbsp: '\u00a0', quot: '"' };
const ESCAPES = Object.fromEntries(Object.entries(ENTITIES).map(([name, character]) => [character, `&${name};`]));
const PIECE = /<!--[^]*?-->|<(\/?)([a-z][\w-]*)([^>]*)>|[^][^<]*/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;

const decode = (text) => text.replace(/&(?:#(x?\w+)|(\w+));/g, (entity, code, name) =>
  (code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? native.unsupported(`the entity ${entity}`))));

function elementOf(name, attributes) {
  const element = new HTMLElement(name);
  for (const [, attribute, ...values] of attributes.matchAll(ATTRIBUTE)) {
    element.setAttribute(attribute, decode(values.find((value) => value !== undefined) ?? ''));
  }
  return element;
}

function parse(text) {
  const nodes = [];
  const open = [];
  const add = (node) => (open.length > 0 ? relink(open.at(-1), open.at(-1)[LINKS].children.length, 0, [node]) : nodes.push(node));
  for (const [piece, closes, tag, attributes] of text.matchAll(PIECE)) {
    const name = tag?.toLowerCase();
    const isImplied = !closes && open.at(-1)?.localName === name && ['li', 'p'].includes(name);
    if (isImplied || (closes && open.pop()?.localName !== name)) native.unsupported(`HTML that is not well formed at ${piece}`);
    if (name && !closes) {
      const element = elementOf(name, attributes);
      add(element);
      if (!VOID.includes(name)) open.push(element);
    } else if (!name && !piece.startsWith('<!--')) {
      add(new Text(decode(piece)));
    }
  }
  return nodes;
}

const escape = (text, special) => text.replace(special, (character) => ESCAPES[character]);

function openingTag(element) {
  const attributes = element.getAttributeNames()
    .map((name) => ` ${name}="${escape(element.getAttribute(name), /[&"<>\u00a0]/g)}"`);
  return `<${element.localName}${attributes.join('')}>`;
}

function write(node) {
  if (node instanceof Text) return escape(node.data, /[&<>\u00a0]/g);
  return openingTag(node) + (VOID.includes(node.localName) ? '' : `${node.innerHTML}</${node.localName}>`);
}

module.exports = { openingTag, parse, write };
