'use strict';
// Lists the members of a real runtime's objects, in the format that host.bridge.MemberList reads.

/** Every function has these, and they say nothing about an API. */
const OF_ANY_FUNCTION = ['arguments', 'caller', 'length', 'name', 'prototype'];

/** Their keys are facts of the machine or the run. */
const NOT_AN_API = /\.(env|cache|_cache|_pathCache|config|allowedNodeEnvironmentFlags|_events|options|sockets)$/;

const PROTOTYPE = /\.(prototype|__proto__)$/;
const DEEPEST = 3;
const LINE = 110;

const isObject = (value) => Object(value) === value;
const isGeneric = (object) => object === null || object === Object.prototype || object === Function.prototype;

function namesOf(object) {
  return Object.getOwnPropertyNames(object).filter((name) => /^[^\s\d\\][!-~]*$/.test(name)
    && name !== 'constructor' && !(typeof object === 'function' && OF_ANY_FUNCTION.includes(name)));
}

/** A getter on a prototype works only for an instance. */
function typeOf(object, name, isInstance) {
  const own = Object.getOwnPropertyDescriptor(object, name);
  if (!isInstance && own && own.get) return undefined;
  try {
    const value = object[name];
    // A getter that gives a promise rejects it where others would throw.
    if (value instanceof Promise) value.catch(() => {});
    return typeof value;
  } catch (error) {
    return error instanceof TypeError ? undefined : 'unknown';
  }
}

class Survey {
  constructor() {
    /** Each owner's members, with the types that each was seen to have. */
    this.owners = new Map();
    this.parents = new Map();
    /** What logging an instance shows, in whatever state it is. */
    this.fields = new Map();
    this.names = new Map();
    this.waiting = [];
  }

  /** An object that is met again is said to extend itself under its first name. */
  add(owner, object, depth = 0) {
    if (this.names.has(object)) {
      if (this.names.get(object) !== owner) this.parents.set(owner, this.names.get(object));
    } else {
      this.names.set(object, owner);
      this.waiting.push({ owner, object, depth });
    }
  }

  see(owner, name, type) {
    if (!this.owners.has(owner)) this.owners.set(owner, new Map());
    const members = this.owners.get(owner);
    if (!members.has(name)) members.set(name, new Set());
    if (type) members.get(name).add(type);
  }

  /** Breadth first, so that an object gets the shortest of its names. */
  walk() {
    const walked = [];
    while (this.waiting.length > 0) {
      const next = this.waiting.shift();
      const { owner, object, depth } = next;
      const isPrototype = PROTOTYPE.test(owner);
      for (const name of namesOf(object)) {
        const type = typeOf(object, name, !isPrototype);
        const path = `${owner}.${name}`;
        this.see(owner, name, type);
        if (isPrototype || depth >= DEEPEST || name.startsWith('_') || NOT_AN_API.test(path)) continue;
        if (['function', 'object'].includes(type) && isObject(object[name]) && !Array.isArray(object[name])) {
          this.add(path, object[name], depth + 1);
        }
      }
      if (typeof object === 'function' && isObject(object.prototype)) {
        this.add(`${owner}.prototype`, object.prototype, DEEPEST);
      }
      walked.push(next);
    }
    for (const { owner, object } of walked) this.inherit(owner, object);
    if (this.waiting.length > 0) this.walk();
    for (const { owner, object } of walked) if (!PROTOTYPE.test(owner)) this.seeGetters(object);
  }

  inherit(owner, object) {
    const parent = Object.getPrototypeOf(object);
    if (isGeneric(parent)) return;
    if (!this.names.has(parent)) this.add(`${owner}.__proto__`, parent, DEEPEST);
    this.parents.set(owner, this.names.get(parent));
  }

  /** The owner gains an instance's own members, and the types that its getters give. */
  sample(given, instance) {
    const parent = Object.getPrototypeOf(instance);
    const owner = given.endsWith('.prototype') && this.names.has(parent) ? this.names.get(parent) : given;
    if (owner !== given) this.parents.set(given, owner);
    if (this.names.get(parent) !== owner) this.inherit(owner, instance);
    this.walk();
    for (const name of namesOf(instance)) this.see(owner, name, typeOf(instance, name, true));
    const fields = namesOf(instance).filter((name) => Object.keys(instance).includes(name));
    this.fields.set(owner, (this.fields.get(owner) || fields).filter((name) => fields.includes(name)));
    this.seeGetters(instance);
  }

  seeGetters(instance) {
    for (let link = Object.getPrototypeOf(instance); !isGeneric(link); link = Object.getPrototypeOf(link)) {
      for (const name of namesOf(link)) this.see(this.names.get(link), name, typeOf(instance, name, true));
    }
  }

  hasMembers(owner) {
    return this.owners.has(owner) || this.owners.has(`${owner}.prototype`)
      || (this.parents.has(owner) && this.hasMembers(this.parents.get(owner)));
  }

  /** A member that was only ever `undefined` is left out, since that is what its absence gives. */
  toString() {
    const entries = new Map();
    for (const [owner, members] of this.owners) {
      for (const [name, types] of members) {
        const key = `${owner}@${types.size === 1 ? [...types][0] : 'unknown'}`;
        if (!key.endsWith('@undefined')) entries.set(key, [...(entries.get(key) || []), name]);
      }
    }
    for (const [owner, parent] of this.parents) {
      if (this.hasMembers(parent)) entries.set(`${owner}@extends`, [parent]);
    }
    for (const [owner, fields] of this.fields) {
      if (PROTOTYPE.test(owner) && fields.length > 0) entries.set(`${owner}@fields`, fields);
    }
    const wrapped = new RegExp(`(.{1,${LINE}})(?: |$)`, 'g');
    return [...entries.keys()].sort()
      .map((key) => `${key} = ${entries.get(key).sort().join(' ')}`.match(wrapped).join('\\\n  '))
      .join('\n');
  }
}

/** Surveys the roots, a list of names with their objects, and then each sample in turn. */
module.exports = async function survey(version, roots, samples) {
  const found = new Survey();
  for (const [owner, object, depth] of roots) found.add(owner, object, depth);
  found.walk();
  for (const [owner, make] of Object.entries(samples)) await make((instance) => found.sample(owner, instance));
  return `# Recorded from ${version}. docs/model.md says how to record it again.\n${found}\n`;
};
