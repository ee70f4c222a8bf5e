'use strict';
// The document of a blank page, and the user's click on it.

const { defineHandlers, outerTarget } = require('internal/event_target');
const { mixIn } = require('members');
const { AS_A_PARENT, DocumentFragment, NICKNAME, Node, Text, relink } = require('dom/nodes');
const { HTMLElement, callsForClick } = require('dom/elements');
const { findAll } = require('dom/selectors');
const loading = require('window');

const CLICK_AFTER_MILLIS = 250;

const [html, head, body] = ['html', 'head', 'body'].map((name) => new HTMLElement(name));
const selectorOfId = (id) => (/^[a-z_][\w-]*$/i.test(id) ? `#${id}` : `[id="${id}"]`);

class Document extends Node {
  title = '';

  get nodeType() { return Node.DOCUMENT_NODE; }
  get nodeName() { return '#document'; }
  get [NICKNAME]() { return 'document'; }
  get documentElement() { return html; }
  get head() { return head; }
  get body() { return body; }
  get defaultView() { return globalThis; }
  get readyState() { return loading.readyState; }
  get hidden() { return loading.isHidden; }
  get visibilityState() { return loading.isHidden ? 'hidden' : 'visible'; }
  [outerTarget]() { return globalThis; }
  createElement(name) { return new HTMLElement(`${name}`.toLowerCase()); }
  createTextNode(text) { return new Text(`${text}`); }
  createDocumentFragment() { return new DocumentFragment(); }
  getElementById(id) { return this.querySelector(selectorOfId(id)); }
}
mixIn(Document, AS_A_PARENT);
defineHandlers(Document.prototype, 'Document.prototype');

const document = new Document();
relink(document, 0, 0, [html]);
relink(html, 0, 0, [head, body]);
loading.document = document;

// An element's id is also a global, unless something else has that name.
function exposeId(id) {
  if (id in globalThis) return;
  Object.defineProperty(Object.getPrototypeOf(globalThis), id, {
    configurable: true,
    get: () => findAll(document, selectorOfId(id), 1)[0],
    set: (value) => Object.defineProperty(globalThis, id, { value, configurable: true, enumerable: true, writable: true }),
  });
}

function expectClick(selector) {
  function* calls() {
    const target = document.querySelector(selector);
    if (!target) native.unsupported(`a click on ${selector}, which the page does not have`);
    yield* callsForClick(target, true);
  }
  require('dom/selectors').parse(selector);
  native.queueEvent('click', `click on ${selector}`, 'INPUT', CLICK_AFTER_MILLIS, calls());
}

module.exports = { Document, document, expectClick, exposeId };
