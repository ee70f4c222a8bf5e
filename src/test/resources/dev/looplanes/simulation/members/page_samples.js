'use strict';
/* global document, MutationObserver, MouseEvent, PointerEvent, PromiseRejectionEvent */
// As node_samples.js, for a page.

/** The elements that have members of their own. */
const TAGS = `a area base blockquote body br button canvas caption col data datalist del details dialog div dl
  embed fieldset form h1 h2 h3 h4 h5 h6 hr html img input ins label legend li map menu meta meter object ol optgroup
  option output p pre progress q select slot source style table tbody td template textarea tfoot th thead time title
  tr track ul`.split(/\s+/);

module.exports = {
  'AbortSignal.prototype': (see) => see(AbortSignal.abort()),
  'CustomEvent.prototype': (see) => see(new CustomEvent('type')),
  'DOMException.prototype': (see) => see(new DOMException('message')),
  'DocumentFragment.prototype': (see) => see(document.createDocumentFragment()),
  'ErrorEvent.prototype': (see) => see(new ErrorEvent('error')),
  'Event.prototype': (see) => see(new Event('type')),
  'HTMLElement.prototype': (see) => see(document.createElement('b')),
  'MessageEvent.prototype': (see) => see(new MessageEvent('message')),
  'MessagePort.prototype': (see) => see(new MessageChannel().port1),
  'MouseEvent.prototype': (see) => see(new MouseEvent('click')),
  'PointerEvent.prototype': (see) => see(new PointerEvent('click')),
  'PromiseRejectionEvent.prototype': (see) => see(new PromiseRejectionEvent('type', { promise: Promise.resolve() })),
  'Request.prototype': (see) => see(new Request('http://host/')),
  'Response.prototype': (see) => see(new Response('body')),
  'Text.prototype': (see) => see(document.createTextNode('text')),
  'Uint8Array.prototype': (see) => see(new TextEncoder().encode('')),
  DOMTokenList: (see) => see(document.createElement('b').classList),
  HTMLCollection: (see) => see(document.createElement('b').children),
  NodeList: (see) => see(document.createElement('b').childNodes),
  PerformanceMark: (see) => see(performance.mark('mark')),
  MutationRecord: (see) => {
    const element = document.createElement('b');
    const observer = new MutationObserver(() => {});
    observer.observe(element, { attributes: true });
    element.title = 'title';
    see(observer.takeRecords()[0]);
  },
  ...Object.fromEntries(TAGS.map((tag) => [`element/${tag}`, (see) => see(document.createElement(tag))])),
};
