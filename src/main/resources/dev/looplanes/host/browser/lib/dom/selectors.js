'use strict';
// Selectors made of tags, ids, classes and attributes, joined by spaces, `>` and commas.

const { elementsIn } = require('dom/nodes');

const NAME = '[\\w\\u00a0-\\uffff-]+';
const PIECE = new RegExp(
  `\\s*([>,])\\s*|(\\s+)|([#.]?)(${NAME}|\\*)|\\[\\s*(${NAME})\\s*(?:=\\s*(?:"([^"]*)"|'([^']*)'|(${NAME}))\\s*)?\\]`, 'y');

const parsed = new Map();
const blank = (isChild) => ({ isChild, tag: '', classes: [], attributes: [], text: '' });

// Gives the alternatives. Each is a chain of compounds, the outermost first.
function parse(selector) {
  if (parsed.has(selector)) return parsed.get(selector);
  const text = selector.trim();
  const chains = [[blank(false)]];
  for (let at = 0; at < text.length; at = PIECE.lastIndex) {
    PIECE.lastIndex = at;
    const [piece, joint, space, mark, name, attribute, ...values] =
      PIECE.exec(text) ?? native.unsupported(`the selector ${selector}`);
    const compound = chains.at(-1).at(-1);
    if (joint === ',') chains.push([blank(false)]);
    else if (joint || space) chains.at(-1).push(blank(joint === '>'));
    else if (attribute) compound.attributes.push([attribute, values.find((value) => value !== undefined)]);
    else if (mark === '#') compound.attributes.push(['id', name]);
    else if (mark === '.') compound.classes.push(name);
    else if (name !== '*') compound.tag = name.toLowerCase();
    if (!joint && !space) compound.text += piece;
  }
  if (chains.flat().some((compound) => !compound.text)) native.unsupported(`the selector '${selector}'`);
  parsed.set(selector, chains);
  return chains;
}

const fits = (element, { tag, classes, attributes }) =>
  (!tag || element.localName === tag) &&
  attributes.every(([name, value]) => element.hasAttribute(name) && (value ?? element.getAttribute(name)) === element.getAttribute(name)) &&
  classes.every((name) => element.className.split(/\s+/).includes(name));

function fitsChain(element, chain, last = chain.length - 1) {
  if (!fits(element, chain[last])) return false;
  if (last === 0) return true;
  for (let outer = element.parentElement; outer; outer = chain[last].isChild ? null : outer.parentElement) {
    if (fitsChain(outer, chain, last - 1)) return true;
  }
  return false;
}

const matches = (element, selector) => parse(selector).some((chain) => fitsChain(element, chain));

function findAll(root, selector, most, found = []) {
  parse(selector);
  for (const child of elementsIn(root)) {
    if (found.length < most && matches(child, selector)) found.push(child);
    if (found.length < most) findAll(child, selector, most, found);
  }
  return found;
}

module.exports = { findAll, matches, parse };
