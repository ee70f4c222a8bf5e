'use strict';
// Lists of nodes. They are no arrays, and most follow the tree as it changes.

const { INSPECT } = require('members');

/** @typedef {Iterable<object> & ArrayLike<object>} List */

let version = 0;

class Listing {
  /**
   * @this {List}
   * @param {number} index
   */
  item(index) { return this[index] ?? null; }

  /**
   * @this {List}
   * @param {number} depth
   * @param {object} options
   */
  [INSPECT](depth, options) {
    return `${this.constructor.name}(${this.length}) ${native.inspect([...this], options)}`;
  }

  get [Symbol.toStringTag]() { return this.constructor.name; }
}

class HTMLCollection extends Listing {}
class NodeList extends Listing {}

const { entries, forEach, keys, values } = Array.prototype;
Object.assign(Listing.prototype, { [Symbol.iterator]: values });
Object.assign(NodeList.prototype, { entries, forEach, keys, values });

/**
 * @param {typeof Listing} Kind
 * @param {() => object[]} find asked again whenever the page has changed
 * @returns {List}
 */
function live(Kind, find) {
  let nodes = find();
  let foundAt = version;
  const current = () => {
    if (foundAt !== version) [nodes, foundAt] = [find(), version];
    return nodes;
  };
  return native.newView(Kind.prototype, {
    read: (/** @type {string} */ name) => (Object.hasOwn(current(), name) ? Reflect.get(nodes, name) : undefined),
    keys: () => Object.keys(current()),
    write() {},
  });
}

module.exports = {
  HTMLCollection,
  NodeList,
  live,
  fixed: (/** @type {object[]} */ nodes) => live(NodeList, () => nodes),
  pageChanged() { version++; },
};
