'use strict';
// Prints the members of the Node that runs it or, given `page`, a script that logs those of a page.

const fs = require('fs');
const path = require('path');

const LIBRARY = path.join(__dirname, '../../../../../../main/resources/dev/looplanes/host/node/lib');

/** What the library lacks is refused as a whole, so only its name is needed. */
const ONLY_ITS_NAMES = 3;
const GLOBALS = `AbortController AbortSignal AggregateError Array BigInt Boolean CustomEvent DOMException Date Error
  EvalError Event EventTarget Function Headers Iterator JSON Map Math MessageChannel MessageEvent MessagePort Number
  Object Promise RangeError ReferenceError Reflect RegExp Request Response Set String Symbol SyntaxError TextDecoder
  TextEncoder TypeError URIError URL URLSearchParams Uint8Array WeakMap WeakSet crypto navigator performance`;
const OF_A_PAGE = `Document DocumentFragment Element ErrorEvent HTMLElement MouseEvent MutationObserver Node
  PointerEvent PromiseRejectionEvent Text console document scheduler`;

function recordNode() {
  const { builtinModules } = require('module');
  const modules = builtinModules.filter((name) => name !== 'process' && fs.existsSync(`${LIBRARY}/${name}.js`));
  // The library has these as modules on every release.
  const members = ['dns/promises', 'fs/promises', 'util/types'].filter((name) => !builtinModules.includes(name));
  const globals = GLOBALS.split(/\s+/).filter((name) => global[name]);
  return require('./survey')(`Node ${process.version}`, [
    ['process', process, 1],
    ['console', console, 2],
    ...modules.map((name) => [`node/${name}`, require(name), 1]),
    ...members.map((name) => [`node/${name}`, require(path.dirname(name))[path.basename(name)], 1]),
    ...globals.map((name) => [name, global[name], 2]),
    ['Buffer', Buffer],
    ['globalThis', global, ONLY_ITS_NAMES],
  ], require('./node_samples'));
}

function scriptForAPage() {
  const inline = (name) => `((module) => {${fs.readFileSync(path.join(__dirname, name))}; return module.exports; })({})`;
  const globals = [...`${GLOBALS} ${OF_A_PAGE}`.split(/\s+/), 'globalThis'];
  return `${inline('survey.js')}(
    navigator.userAgent.replace(/.*Chrome\\/(\\d+).*/, 'Chromium $1'),
    ${JSON.stringify(globals)}.map((name) => [name, window[name], ${ONLY_ITS_NAMES}]),
    ${inline('page_samples.js')},
  ).then(console.log);`;
}

Promise.resolve(process.argv[2] === 'page' ? scriptForAPage() : recordNode()).then((text) => fs.writeSync(1, text));
