'use strict';
// One class for every HTML element: attributes, markup and clicks. There is no layout.

const { PointerEvent, callsFor, defineHandlers, isHeard, outerTarget, runAtOnce, trusted } = require('internal/event_target');
const { INSPECT, mixIn } = require('members');
const { AS_A_CHILD, AS_A_PARENT, BLANK_COPY, LINKS, NICKNAME, Node, elementsIn, willRepaint } = require('dom/nodes');
const { pageChanged } = require('dom/lists');
const { noteMutation } = require('dom/observers');

const ATTRIBUTES = Symbol('attributes');
const PLACES = { beforebegin: 'before', afterbegin: 'prepend', beforeend: 'append', afterend: 'after' };
const ACTS_ON_A_CLICK = 'a[href], label, summary, form button, [type=checkbox], [type=radio], [type=submit]';

// Each would bring events of its own, at times that only a real browser knows.
const LOADS_SOMETHING = ['audio', 'iframe', 'link', 'script', 'video'];

// What a real click fires first, as the pointer comes, presses and lets go.
const BEFORE_A_CLICK = `pointerover pointerenter mouseover mouseenter pointermove mousemove pointerdown mousedown
  focus focusin pointerup mouseup`.split(/\s+/);

const unlistedStyles = new WeakSet();

function moveToTheEnd(map, key) {
  const value = map.get(key);
  map.delete(key);
  map.set(key, value);
}

const views = () => require('dom/attribute_views');
const markup = () => require('dom/markup');

function store(element, name, value, aspect = name, label = `${name}="${value ?? ''}"`) {
  if (name.startsWith('on') && name in element) native.unsupported(`the ${name} attribute`);
  const attributes = element[ATTRIBUTES];
  const oldValue = attributes.get(name) ?? null;
  if (value === null) attributes.delete(name);
  else attributes.set(name, value);
  if (name === 'class') pageChanged();
  // Chromium lists what `style` has made only when asked, so after any attribute set until then.
  if (aspect !== name && oldValue === null) unlistedStyles.add(element);
  if (unlistedStyles.has(element) && attributes.has('style')) moveToTheEnd(attributes, 'style');
  if (name === 'id' && value) require('dom/document').exposeId(value);
  noteMutation('attributes', element, { attributeName: name, oldValue });
  if (value !== oldValue && !name.startsWith('data-')) willRepaint(element, aspect, label);
}

function elementSibling(element, step) {
  const siblings = element.parentNode ? elementsIn(element.parentNode) : [];
  return siblings[siblings.indexOf(element) + step] ?? null;
}

function* callsForClick(element, isTheUsers) {
  for (let target = element; target && isTheUsers; target = target[outerTarget]?.()) {
    const missed = BEFORE_A_CLICK.find((type) => isHeard(target, type));
    if (missed) native.unsupported(`the ${missed} event of the user's click`);
  }
  if (element.disabled) return;
  const event = new PointerEvent('click', { bubbles: true, cancelable: true, composed: true, [trusted]: isTheUsers });
  const actor = element.closest(ACTS_ON_A_CLICK);
  const refuse = () => native.unsupported(`what a click on <${actor.localName}> does`);
  // A box is ticked before its listeners run; the others act afterwards, unless they are prevented.
  if (actor?.matches('[type=checkbox], [type=radio]')) refuse();
  yield* callsFor(element, event);
  if (actor && !event.defaultPrevented) refuse();
}

class Element extends Node {
  #name;
  #views = {};
  #value;
  #isBeingClicked = false;

  constructor(name) {
    super();
    if (name === undefined) throw new TypeError('Illegal constructor');
    if (LOADS_SOMETHING.includes(name)) native.unsupported(`the <${name}> element`);
    this.#name = name;
    Object.setPrototypeOf(this, prototypeFor(name));
    Object.defineProperty(this, ATTRIBUTES, { value: new Map() });
  }

  get nodeType() { return Node.ELEMENT_NODE; }
  get localName() { return this.#name; }
  get tagName() { return this.#name.toUpperCase(); }
  get nodeName() { return this.tagName; }
  get nextElementSibling() { return elementSibling(this, 1); }
  get previousElementSibling() { return elementSibling(this, -1); }
  get classList() { return this.#views.classList ??= new (views().DOMTokenList)(this); }
  get dataset() { return this.#views.dataset ??= views().datasetOf(this); }
  get innerText() { return this.textContent; }
  set innerText(text) { this.textContent = text; }
  get innerHTML() { return this[LINKS].children.map(markup().write).join(''); }
  get outerHTML() { return markup().write(this); }
  set outerHTML(text) { this.replaceWith(...markup().parse(`${text}`)); }
  get value() { return this.#value ?? this.getAttribute('value') ?? ''; }
  set style(text) { this.setAttribute('style', text); }

  get style() {
    return this.#views.style ??= views().styleOf(this, (text, name, value) =>
      store(this, 'style', text, `style ${name}`, `${name}: ${value}`));
  }

  set innerHTML(text) {
    this.replaceChildren(...markup().parse(`${text ?? ''}`));
    require('dom/stand_ins').noteWritten(this);
  }

  set value(text) {
    this.#value = `${text ?? ''}`;
    willRepaint(this, 'value', `value="${this.#value}"`);
  }

  get [NICKNAME]() {
    return this.id ? `#${this.id}` : (this.className.match(/\S+/)?.[0].replace(/^/, '.') ?? this.#name);
  }

  [INSPECT]() { return markup().openingTag(this); }
  getAttribute(name) { return this[ATTRIBUTES].get(`${name}`.toLowerCase()) ?? null; }
  hasAttribute(name) { return this.getAttribute(name) !== null; }
  setAttribute(name, value) { store(this, `${name}`.toLowerCase(), `${value}`); }
  removeAttribute(name) { if (this.hasAttribute(name)) store(this, `${name}`.toLowerCase(), null, name, `no ${name}`); }
  matches(selector) { return require('dom/selectors').matches(this, `${selector}`); }
  closest(selector) { return this.matches(selector) ? this : (this.parentElement?.closest(selector) ?? null); }
  insertAdjacentHTML(place, text) { this[PLACES[place.toLowerCase()]](...markup().parse(`${text}`)); }

  getAttributeNames() {
    unlistedStyles.delete(this);
    return [...this[ATTRIBUTES].keys()];
  }

  toggleAttribute(name, wanted = !this.hasAttribute(name)) {
    if (!wanted) this.removeAttribute(name);
    else if (!this.hasAttribute(name)) this.setAttribute(name, '');
    return Boolean(wanted);
  }

  click() {
    if (this.#isBeingClicked) return;
    this.#isBeingClicked = true;
    runAtOnce(callsForClick(this, false));
    this.#isBeingClicked = false;
  }

  [BLANK_COPY]() {
    const copy = new HTMLElement(this.#name);
    for (const [name, value] of this[ATTRIBUTES]) copy[ATTRIBUTES].set(name, value);
    return copy;
  }
}

for (const name of ['className', 'href', 'id', 'name', 'placeholder', 'title', 'type']) {
  const attribute = name === 'className' ? 'class' : name;
  Object.defineProperty(Element.prototype, name, {
    get() { return this.getAttribute(attribute) ?? ''; },
    set(value) { this.setAttribute(attribute, value); },
  });
}
for (const name of ['disabled', 'hidden']) {
  Object.defineProperty(Element.prototype, name, {
    get() { return this.hasAttribute(name); },
    set(wanted) { this.toggleAttribute(name, Boolean(wanted)); },
  });
}
mixIn(Element, AS_A_CHILD);
mixIn(Element, AS_A_PARENT);
defineHandlers(Element.prototype, 'HTMLElement.prototype');

class HTMLElement extends Element {}

// Each tag has a prototype of its own, on which the members that only it has are refused.
const prototypes = new Map();

function prototypeFor(name) {
  if (!prototypes.has(name)) {
    prototypes.set(name, Object.create(HTMLElement.prototype));
    native.refuse(prototypes.get(name), `element/${name}`);
  }
  return prototypes.get(name);
}

module.exports = { Element, HTMLElement, callsForClick };
