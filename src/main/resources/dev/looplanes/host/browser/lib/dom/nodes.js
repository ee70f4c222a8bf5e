'use strict';
// The tree. Every change is told to the observers, and to the screen if the node is in the page.

const { DOMException, EventTarget, outerTarget } = require('internal/event_target');
const { INSPECT, mixIn } = require('members');
const { HTMLCollection, NodeList, fixed, live, pageChanged } = require('dom/lists');
const { noteMutation } = require('dom/observers');

const [ELEMENT, TEXT, DOCUMENT, FRAGMENT] = [1, 3, 9, 11];

// Holds a node's parent, children and number. The other is what a learner would call it.
const LINKS = Symbol('links');
const NICKNAME = Symbol('nickname');
let nodesMade = 0;

// The aspect is the part of the node that a later change would replace.
function willRepaint(node, aspect, label) {
  if (node.isConnected) native.changed(`${node[LINKS].id} ${aspect}`, `${node[NICKNAME]} ${label}`);
}

const quoted = (text) => `"${text.slice(0, 60).replace(/\s+/g, ' ')}"`;

function detach(node) {
  const { parent } = node[LINKS];
  if (parent) splice(parent, parent[LINKS].children.lastIndexOf(node), 1, []);
}

// Changes the tree and tells nobody.
function relink(parent, index, count, added) {
  const removed = parent[LINKS].children.splice(index, count, ...added);
  pageChanged();
  for (const node of removed) node[LINKS].parent = null;
  for (const node of added) node[LINKS].parent = parent;
  return removed;
}

function splice(parent, index, count, addedNodes) {
  const { children } = parent[LINKS];
  const siblings = { previousSibling: children[index - 1] ?? null, nextSibling: children[index + count] ?? null };
  const removedNodes = relink(parent, index, count, addedNodes);
  if (addedNodes.length + removedNodes.length === 0) return;
  if (parent.isConnected) require('dom/stand_ins').noteRemoved(removedNodes);
  noteMutation('childList', parent, { addedNodes, removedNodes, ...siblings });
  const onlyText = children.length <= 1 && (children[0]?.nodeType ?? TEXT) === TEXT;
  willRepaint(parent, 'children', onlyText ? quoted(children[0]?.data ?? '') : `children: ${children.length}`);
}

// Takes the nodes from wherever they are. A fragment gives its children.
function adopt(parent, items) {
  return items.flatMap((item) => {
    const node = item instanceof Node ? item : new Text(item);
    if (node.contains(parent)) native.unsupported('putting a node inside itself');
    if (node.nodeType === FRAGMENT) return relink(node, 0, node[LINKS].children.length, []);
    detach(node);
    return [node];
  });
}

function insert(parent, items, before) {
  const next = items.includes(before) ? before.nextSibling : before;
  const nodes = adopt(parent, items);
  const { children } = parent[LINKS];
  splice(parent, next ? children.indexOf(next) : children.length, 0, nodes);
}

function replaceAll(parent, items) {
  const nodes = adopt(parent, items);
  splice(parent, 0, parent[LINKS].children.length, nodes);
}

const CHILD_OF = {
  insertBefore: 'The node before which the new node is to be inserted',
  removeChild: 'The node to be removed',
  replaceChild: 'The node to be replaced',
};

function check(method, parent, node, child = null) {
  const failure = `Failed to execute '${method}' on 'Node':`;
  if (!(node instanceof Node)) throw new TypeError(`${failure} parameter 1 is not of type 'Node'.`);
  if (child && child.parentNode !== parent) {
    throw new DOMException(`${failure} ${CHILD_OF[method]} is not a child of this node.`, 'NotFoundError');
  }
  if (node.contains(parent)) {
    throw new DOMException(`${failure} The new child element contains the parent.`, 'HierarchyRequestError');
  }
  return node;
}

function siblingOf(node, step) {
  const siblings = node.parentNode?.[LINKS].children ?? [];
  return siblings[siblings.indexOf(node) + step] ?? null;
}

class Node extends EventTarget {
  constructor() {
    super();
    Object.defineProperty(this, LINKS, { value: { parent: null, children: [], id: ++nodesMade } });
  }

  get parentNode() { return this[LINKS].parent; }
  get parentElement() { return this.parentNode?.nodeType === ELEMENT ? this.parentNode : null; }
  get childNodes() { return this[LINKS].nodeList ??= live(NodeList, () => this[LINKS].children); }
  get firstChild() { return this[LINKS].children[0] ?? null; }
  get lastChild() { return this[LINKS].children.at(-1) ?? null; }
  get nextSibling() { return siblingOf(this, 1); }
  get previousSibling() { return siblingOf(this, -1); }
  get isConnected() { return this.getRootNode().nodeType === DOCUMENT; }
  get ownerDocument() { return require('dom/document').document; }
  get textContent() { return this[LINKS].children.map((child) => child.textContent).join(''); }
  set textContent(text) { replaceAll(this, text === null || text === '' ? [] : [`${text}`]); }
  get [Symbol.toStringTag]() { return this.constructor.name; }
  [outerTarget]() { return this.parentNode; }
  [INSPECT]() { return this.nodeName; }
  getRootNode() { return this.parentNode?.getRootNode() ?? this; }
  hasChildNodes() { return this[LINKS].children.length > 0; }
  contains(node) { return node != null && (node === this || this.contains(node.parentNode)); }

  appendChild(node) {
    insert(this, [check('appendChild', this, node)], null);
    return node;
  }

  insertBefore(node, before) {
    insert(this, [check('insertBefore', this, node, before)], before);
    return node;
  }

  removeChild(node) {
    detach(check('removeChild', this, node, node));
    return node;
  }

  replaceChild(node, old) {
    check('replaceChild', this, node, old);
    old.replaceWith(node);
    return old;
  }

  cloneNode(deep) {
    const copy = this[BLANK_COPY]();
    if (deep) relink(copy, 0, 0, this[LINKS].children.map((child) => child.cloneNode(true)));
    return copy;
  }
}
const BLANK_COPY = Symbol('blankCopy');
for (const holder of [Node, Node.prototype]) {
  Object.assign(holder, { ELEMENT_NODE: ELEMENT, TEXT_NODE: TEXT, DOCUMENT_NODE: DOCUMENT, DOCUMENT_FRAGMENT_NODE: FRAGMENT });
}

const AS_A_CHILD = {
  remove() { detach(this); },
  before(...items) { if (this.parentNode) insert(this.parentNode, items, this); },
  after(...items) { if (this.parentNode) insert(this.parentNode, items, this.nextSibling); },
  replaceWith(...items) {
    const { parentNode } = this;
    if (!parentNode) return;
    if (items.includes(this)) native.unsupported('replacing a node with itself');
    const nodes = adopt(parentNode, items);
    splice(parentNode, parentNode[LINKS].children.indexOf(this), 1, nodes);
  },
};

function findOne(root, selector) {
  return require('dom/selectors').findAll(root, selector, 1)[0] ?? require('dom/stand_ins').standInFor(root, selector);
}

function findAll(root, selector) {
  const found = require('dom/selectors').findAll(root, selector, Infinity);
  if (found.length === 0) require('dom/stand_ins').refuseToCount(root, selector);
  return found;
}

function followAll(root, selector) {
  findAll(root, selector);
  return live(HTMLCollection, () => require('dom/selectors').findAll(root, selector, Infinity));
}

const elementsIn = (parent) => parent[LINKS].children.filter((child) => child.nodeType === ELEMENT);

const AS_A_PARENT = {
  get children() { return this[LINKS].collection ??= live(HTMLCollection, () => elementsIn(this)); },
  get childElementCount() { return this.children.length; },
  get firstElementChild() { return this.children[0] ?? null; },
  get lastElementChild() { return elementsIn(this).at(-1) ?? null; },
  append(...items) { insert(this, items, null); },
  prepend(...items) { insert(this, items, this.firstChild); },
  replaceChildren(...items) { replaceAll(this, items); },
  querySelector(selector) { return findOne(this, `${selector}`); },
  querySelectorAll(selector) { return fixed(findAll(this, `${selector}`)); },
  getElementsByTagName(name) { return followAll(this, `${name}`); },
  getElementsByClassName(names) { return followAll(this, `.${`${names}`.trim().split(/\s+/).join('.')}`); },
};

class Text extends Node {
  #data;

  constructor(data = '') {
    super();
    this.#data = `${data}`;
  }

  get nodeType() { return TEXT; }
  get nodeName() { return '#text'; }
  get length() { return this.#data.length; }
  get data() { return this.#data; }
  [INSPECT]() { return quoted(this.#data); }
  [BLANK_COPY]() { return new Text(this.#data); }

  set data(text) {
    const oldValue = this.#data;
    this.#data = `${text ?? ''}`;
    noteMutation('characterData', this, { oldValue });
    if (this.parentNode) willRepaint(this.parentNode, 'children', quoted(this.#data));
  }
}
for (const alias of ['nodeValue', 'textContent']) {
  Object.defineProperty(Text.prototype, alias, Object.getOwnPropertyDescriptor(Text.prototype, 'data'));
}
mixIn(Text, AS_A_CHILD);

class DocumentFragment extends Node {
  get nodeType() { return FRAGMENT; }
  get nodeName() { return '#document-fragment'; }
  [BLANK_COPY]() { return new DocumentFragment(); }
}
mixIn(DocumentFragment, AS_A_PARENT);

module.exports = {
  AS_A_CHILD, AS_A_PARENT, BLANK_COPY, DocumentFragment, LINKS, NICKNAME, Node, Text, elementsIn, relink, willRepaint,
};
