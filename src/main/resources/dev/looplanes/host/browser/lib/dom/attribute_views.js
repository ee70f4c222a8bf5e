'use strict';
// classList, dataset and style. Each keeps nothing, and reads and writes the element's attributes.

const dashed = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
const camel = (name) => name.replace(/-([a-z])/g, (dash, letter) => letter.toUpperCase());

class DOMTokenList {
  #element;

  constructor(element) { this.#element = element; }
  get #names() { return [...new Set(this.value.match(/\S+/g))]; }
  #store(names) { this.value = [...new Set(names)].join(' '); }
  get value() { return this.#element.className; }
  set value(text) { this.#element.className = text; }
  get length() { return this.#names.length; }
  [Symbol.iterator]() { return this.#names.values(); }
  toString() { return this.value; }
  item(index) { return this.#names[index] ?? null; }
  forEach(action) { this.#names.forEach(action); }
  contains(name) { return this.#names.includes(name); }
  add(...names) { this.#store([...this.#names, ...names]); }

  remove(...names) {
    if (this.#element.hasAttribute('class')) this.#store(this.#names.filter((name) => !names.includes(name)));
  }

  toggle(name, wanted = !this.contains(name)) {
    if (Boolean(wanted) !== this.contains(name)) this[wanted ? 'add' : 'remove'](name);
    return Boolean(wanted);
  }

  replace(old, name) {
    const had = this.contains(old);
    if (had) this.#store(this.#names.map((each) => (each === old ? name : each)));
    return had;
  }
}

const datasetOf = (element) => native.newView(Object.prototype, {
  read: (name) => element.getAttribute(`data-${dashed(name)}`) ?? undefined,
  keys: () => element.getAttributeNames().filter((name) => name.startsWith('data-')).map((name) => camel(name.slice(5))),
  write(name, value) {
    if (value === undefined) element.removeAttribute(`data-${dashed(name)}`);
    else element.setAttribute(`data-${dashed(name)}`, value);
  },
});

// A keyword or a plain length reads back from Chromium as it was given.
function readBack(name, value) {
  const isNumber = /^(opacity|z-index|font-weight|line-height|order)$/.test(name) && `${Number(value)}` === value;
  if (!isNumber && !/^([a-z-]*|-?(0|[1-9]\d{0,4})(\.\d?[1-9])?(px|%|em|rem))$/.test(value)) native.note('STYLE_AS_GIVEN');
  return value;
}

// Values are kept as they are given: there is no CSS to check or normalise them.
function styleOf(element, setStyle) {
  const declared = () => new Map(
    Array.from((element.getAttribute('style') ?? '').matchAll(/([\w-]+)\s*:\s*([^;]+)/g), ([, name, value]) => [name, value.trim()]));
  const members = {
    get cssText() {
      declared().forEach((value, name) => readBack(name, value));
      return element.getAttribute('style') ?? '';
    },
    set cssText(text) { element.setAttribute('style', text); },
    get length() { return declared().size; },
    getPropertyValue: (name) => readBack(name, declared().get(name) ?? ''),
    setProperty(name, given) {
      const value = `${given ?? ''}`;
      const all = declared();
      if (value === (all.get(name) ?? '')) return;
      if (value === '') all.delete(name);
      else all.set(name, value);
      setStyle(Array.from(all, (pair) => `${pair.join(': ')};`).join(' '), name, value);
    },
    removeProperty(name) {
      const old = declared().get(name) ?? '';
      members.setProperty(name, '');
      return old;
    },
  };
  return native.newView(members, {
    read: (name) => (name in members || name === 'then' ? undefined : () => members.getPropertyValue(dashed(name))),
    write: (name, value) => members.setProperty(dashed(name), value),
    keys: () => Array.from(declared().keys(), camel),
  });
}

module.exports = { DOMTokenList, datasetOf, styleOf };
