'use strict';
// A pasted program comes without its HTML, so an element that it asks for is made up.

const { LINKS, NICKNAME, relink } = require('dom/nodes');
const { HTMLElement } = require('dom/elements');
const { document } = require('dom/document');
const { findAll, matches, parse } = require('dom/selectors');

// The names that puzzles give to nested elements, from the outside in.
const DEPTHS = [/grand-?parent/i, /outer|parent|container|wrapper/i, /middle/i, /inner|(?<!grand-?)child/i, /grand-?child/i];
const MOST_REMEMBERED = 100;

// Each with its depth, or -1, and the function that renames its chip.
const standIns = new Map();
const written = new WeakSet();
const removed = [];

// Whether the root may hold elements that the program has not told us of.
function isOpen(root) {
  const isUnknown = standIns.has(root) || [document, document.documentElement, document.body].includes(root);
  return isUnknown && !written.has(root) && !written.has(document.body);
}

const wasRemoved = (selector) => removed.some((old) => matches(old, selector) || findAll(old, selector, 1).length > 0);

function place(element, parent) {
  const from = element.parentNode;
  if (from) relink(from, from[LINKS].children.indexOf(element), 1, []);
  relink(parent, parent[LINKS].children.length, 0, [element]);
  const label = element[NICKNAME];
  standIns.get(element).relabel(parent === document.body ? label : `${label} in ${parent[NICKNAME]}`);
}

function nestByName() {
  const ranked = [...standIns].filter(([element, { depth }]) => depth >= 0 && element.isConnected);
  for (const [element, { depth, guessedParent }] of ranked) {
    const [outer] = ranked.filter(([, other]) => other.depth < depth).sort((a, b) => b[1].depth - a[1].depth)[0] ?? [];
    if (outer && outer !== guessedParent && element.parentNode === guessedParent && !element.contains(outer)) {
      place(element, outer);
      standIns.get(element).guessedParent = outer;
    }
  }
}

function make({ tag, classes, attributes, text }, parent) {
  const element = new HTMLElement(tag || (/button|btn/i.test(text) ? 'button' : 'div'));
  for (const [name, value] of attributes) element.setAttribute(name, value ?? '');
  if (classes.length > 0) element.className = classes.join(' ');
  const depth = DEPTHS.findIndex((pattern) => pattern.test(text));
  standIns.set(element, { depth, guessedParent: document.body, relabel: native.standIn(text) });
  place(element, parent);
  nestByName();
  return element;
}

function standInFor(root, selector) {
  if (!isOpen(root) || wasRemoved(selector)) return null;
  let element = root;
  for (const compound of parse(selector)[0]) {
    if (!isOpen(element)) return null;
    const [known] = findAll(element, compound.text, 1);
    element = known ?? make(compound, standIns.has(element) ? element : document.body);
  }
  return element;
}

function refuseToCount(root, selector) {
  if (isOpen(root) && !wasRemoved(selector)) native.unsupported(`every ${selector} of a page whose HTML is not given`);
}

function noteRemoved(nodes) {
  for (const node of nodes) if (node instanceof HTMLElement) removed.push(node);
  removed.splice(0, removed.length - MOST_REMEMBERED);
}

module.exports = { noteRemoved, noteWritten: (element) => written.add(element), refuseToCount, standInFor };
