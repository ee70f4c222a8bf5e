// Replays a recording. Text reaches the page only as text nodes.

/**
 * A number that is called shared is an index into the recording's `shared`.
 * @typedef {['rect', number, number, number, number, number, number, number, number, number[]]
 *   | ['text' | 'code', number, number, number, number, number, number, number, string]
 *   | ['polyline' | 'polygon', number, number, number, number[]]} Shape
 *   Its kind, fill, stroke and thickness or size, and then its geometry.
 * @typedef {[shapes: number, x: number, y: number, chip: number, flight: [number, number][]]} Piece
 * @typedef {(string | [string])[]} Sentence Code is in a list of its own.
 * @typedef {{text: string, kind: string, lane?: string, colour?: string}} Write
 * @typedef {{lead: string, reason: Sentence, order: number, step: number}} Fork
 *   Where this order parts from another, and the step at which that one does.
 * @typedef {{stage: number[][], spoken: number[], reason: Sentence, where: string, line: string,
 *   rest: number, printed: Write[], fork?: Fork}} Step
 * @typedef {{view: number[], gutter: number, names: number, past: number, future: number,
 *   cursor: number[]}} Timeline
 * @typedef {{module: string, moduleName: string, order: number, orderName: string, verdict: string,
 *   notes: Sentence[], first: number, steps: Step[], stops: number[][], stageSizes: number[][],
 *   inOrder: Timeline, toScale: Timeline[], cut: string}} Run
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {{runs: Run[], shared: unknown[], toScale: boolean, percentInFlight: number}} */
const recording = JSON.parse(byId('recording').textContent ?? '');
const { runs, shared } = recording;
const scrubber = /** @type {HTMLInputElement} */ (byId('scrubber'));
const speed = /** @type {HTMLSelectElement} */ (byId('speed'));
const phone = matchMedia('(max-width: 38rem)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const [CALLBACK, PHASE, ITERATION] = [0, 1, 2];

let run = runs[0];
let index = 0;
let { toScale } = recording;
let timer = 0;
/** Where each chip stands. @type {Map<number, [number, number]>} */
let places = new Map();

const screen = () => Number(phone.matches);
const isAsking = () => document.body.classList.contains('asking');
const last = () => run.steps.length - 1;
const timeline = () => (toScale ? run.toScale[screen()] : run.inOrder);
const rest = () => run.steps[index].rest / Number(speed.value);

/** @param {string} tag @param {(string | Node)[]} children */
function html(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, unknown>} [attributes] */
function svg(tag, attributes = {}) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {Sentence} sentence */
const words = (sentence) => sentence.map((part) => (typeof part === 'string' ? part : html('code', part[0])));

/** @param {Shape} shape */
function outline(shape) {
  if (shape[0] === 'rect') {
    const [, , , thickness, x, y, width, height, rx, dashes] = shape;
    return svg('rect', { x, y, width, height, rx, 'stroke-width': thickness, 'stroke-dasharray': dashes.join() || 'none' });
  }
  if (shape.length === 5) return svg(shape[0], { 'stroke-width': shape[3], points: shape[4] });
  // The length holds the layout where the reader lacks the font.
  const [kind, , , size, x, y, textLength, weight, text] = shape;
  const line = svg('text', { class: kind, x, y, textLength, lengthAdjust: 'spacingAndGlyphs', 'font-size': size, 'font-weight': weight });
  line.append(text);
  return line;
}

/** @param {number} list shared */
function draw(list) {
  const colour = (/** @type {number} */ number) => (number < 0 ? 'none' : `var(--c${number})`);
  const group = svg('g');
  for (const each of /** @type {number[]} */ (shared[list])) {
    const shape = /** @type {Shape} */ (shared[each]);
    Object.assign(group.appendChild(outline(shape)).style, { fill: colour(shape[1]), stroke: colour(shape[2]) });
  }
  return group;
}

/** @param {boolean} moves whether the step before was showing */
function showStage(moves) {
  const before = places;
  places = new Map();
  byId('stage').replaceChildren(...run.steps[index].stage[screen()].map((each) => {
    const [shapes, x, y, chip, flight] = /** @type {Piece} */ (shared[each]);
    const group = draw(shapes);
    const at = (/** @type {number[]} */ [dx, dy]) => ({ transform: `translate(${x + dx}px, ${y + dy}px)` });
    Object.assign(group.style, at([0, 0]));
    if (chip >= 0) places.set(chip, [x, y]);
    const [fromX, fromY] = before.get(chip) ?? [x, y];
    const way = flight.length > 0 || (fromX === x && fromY === y) ? flight : [[fromX - x, fromY - y]];
    if (moves && way.length > 0 && !reducedMotion.matches) {
      const duration = (rest() * recording.percentInFlight) / 100;
      group.animate([...way, [0, 0]].map(at), { duration, easing: 'cubic-bezier(.33, 0, .67, 1)' });
    }
    return group;
  }));
  byId('spoken').replaceChildren(...run.steps[index].spoken.map((each) => html('li', String(shared[each]))));
}

// Rows are added and removed, not made anew, so that a screen reader reads only the new ones.
function showOutput() {
  const output = byId('output');
  const writes = run.steps.slice(0, index + 1).flatMap((step) => step.printed);
  while (output.children.length > writes.length) output.lastElementChild?.remove();
  for (const { text, kind, lane, colour } of writes.slice(output.children.length)) {
    const row = output.appendChild(html('div', html('span', text)));
    row.className = kind;
    if (lane) row.appendChild(html('b', lane)).style.background = colour ?? '';
  }
  const older = writes.length - run.steps[index].printed.length;
  [...output.children].forEach((row, i) => row.classList.toggle('new', i >= older));
  output.scrollTop = output.scrollHeight;
}

function showReason() {
  const { reason, fork } = run.steps[index];
  const parts = fork && !isAsking();
  byId('lead').textContent = parts ? fork.lead : '';
  byId('reason').replaceChildren(...words(parts ? fork.reason : reason));
  byId('branch').hidden = !parts;
}

function showLine() {
  const code = byId('code');
  code.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const line = document.getElementById(run.steps[index].line);
  // On a phone the program is out of sight, so its line stands above the stage.
  byId('running').replaceChildren(...(line?.cloneNode(true).childNodes ?? []));
  if (!line) return;
  line.setAttribute('aria-current', 'step');
  const top = line.offsetTop - code.scrollTop;
  if (top < 0 || top + line.offsetHeight > code.clientHeight) code.scrollTop = line.offsetTop - code.clientHeight / 3;
}

function showCursor() {
  const { view: [left, , width], cursor } = timeline();
  const band = byId('band');
  const share = (cursor[index] - left) / width;
  band.style.setProperty('--at', `${100 * share}%`);
  // The last bar ends a little after the last step.
  byId('past').style.clipPath = index === last() ? 'none' : '';
  const x = share * band.scrollWidth - band.scrollLeft;
  if (x < 0 || x > 0.9 * band.clientWidth) band.scrollLeft += x - 0.6 * band.clientWidth;
}

function showTimeline() {
  const { view, gutter, names, past, future } = timeline();
  const [, , width, height] = view;
  for (const [id, shapes, box] of /** @type {const} */ ([['names', names, [0, 0, gutter, height]], ['past', past, view], ['future', future, view]])) {
    byId(id).setAttribute('viewBox', box.join());
    byId(id).replaceChildren(draw(shapes));
  }
  // Both grow alike, so the names stay level with their lanes.
  byId('names').style.cssText = gutter ? `flex: ${gutter} 0 ${gutter}px` : 'display: none';
  byId('band').style.cssText = `flex: ${width} 1 ${width}px; grid-template-columns: minmax(${gutter && width}px, 1fr)`;
  [...byId('axes').children].forEach((button, i) => button.setAttribute('aria-pressed', String(i === Number(toScale))));
  showCursor();
}

/** @param {number} wanted */
function goTo(wanted) {
  const before = index;
  index = Math.max(0, Math.min(wanted, last()));
  const step = run.steps[index];
  if (index === last() && before !== index) reveal(true);
  showReason();
  byId('cut').textContent = index === last() ? run.cut : '';
  byId('where').textContent = step.where;
  scrubber.value = String(index);
  scrubber.setAttribute('aria-valuetext', step.where);
  showStage(index === before + 1);
  showLine();
  showOutput();
  showCursor();
}

/** @param {string} id @param {Run[]} choices @param {(run: Run) => string} nameOf */
function showSwitch(id, choices, nameOf) {
  const hadFocus = byId(id).contains(document.activeElement);
  byId(id).replaceChildren(...(choices.length > 1 ? choices : []).map((choice) => {
    const button = html('button', nameOf(choice));
    button.setAttribute('aria-pressed', String(nameOf(choice) === nameOf(run)));
    button.onclick = () => switchTo(choice);
    return button;
  }));
  if (hadFocus) /** @type {HTMLElement | null} */ (byId(id).querySelector('[aria-pressed=true]'))?.focus();
}

const ordersOf = (/** @type {Run} */ one) => runs.filter((other) => other.module === one.module).sort((a, b) => a.order - b.order);
const modules = () => runs.filter((one) => one === runs.find((other) => other.module === one.module)).sort((a, b) => a.module.localeCompare(b.module));

/** @param {Run} next @param {number} step */
function showRun(next, step) {
  run = next;
  index = Math.max(0, Math.min(step, last()));
  scrubber.max = String(last());
  byId('stage').setAttribute('viewBox', `0 0 ${run.stageSizes[screen()].join(' ')}`);
  byId('verdict').textContent = run.verdict;
  byId('notes').replaceChildren(...run.notes.map((note) => html('p', ...words(note))));
  byId('output').replaceChildren();
  showSwitch('modules', modules(), (one) => one.moduleName);
  showSwitch('orders', ordersOf(run), (one) => one.orderName);
  showTimeline();
  goTo(index);
}

// From the end to the end, so that two outputs can be compared.
/** @param {Run} next */
function switchTo(next) {
  showRun(next, index === last() ? Infinity : 0);
  play(false);
}

/** @param {boolean} on */
function play(on) {
  clearTimeout(timer);
  const wasPlaying = timer !== 0;
  if (on && !wasPlaying) goTo(index === last() ? 0 : index + 1);
  timer = on && index < last() ? setTimeout(() => { goTo(index + 1); play(true); }, rest()) : 0;
  byId('play').textContent = byId('play').dataset[timer ? 'pause' : 'play'] ?? '';
  if (!timer) noteThePlace();
}

/** @param {number} wanted */
function stopAt(wanted) {
  goTo(wanted);
  play(false);
}

/** @param {number} direction @param {number} [unit] */
function move(direction, unit) {
  if (unit === undefined) return stopAt(index + direction);
  const stops = [0, ...run.stops[unit], last()];
  return stopAt((direction > 0 ? stops.find((at) => at > index) : stops.findLast((at) => at < index)) ?? index);
}

/** @param {boolean} shown */
function reveal(shown) {
  const asks = byId('question').textContent !== '';
  document.body.classList.toggle('asking', asks && !shown);
  byId('reveal').setAttribute('aria-pressed', String(shown));
  byId('reveal').hidden = !asks;
  showReason();
  byId('lesson').hidden = !asks && byId('explanation').textContent === '';
}

let noting = 0;
// Browsers limit how often the address may change.
function noteThePlace() {
  clearTimeout(noting);
  noting = setTimeout(() => {
    const which = run === runs[0] ? '' : `&module=${run.module}&order=${run.order}`;
    if (location.protocol !== 'about:' && (index > 0 || which || location.hash)) history.replaceState(null, '', `#step=${run.first + index}${which}`);
  }, 200);
}

function followTheLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const candidates = runs.filter((one) => one.module === (link.get('module') ?? runs[0].module));
  const named = candidates.find((one) => String(one.order) === link.get('order')) ?? candidates[0] ?? runs[0];
  const step = link.get('step') === 'end' ? Infinity : Math.trunc(Number(link.get('step'))) || 0;
  showRun(named, step - named.first);
  if (index === last() && index > 0) reveal(true);
  play(false);
}

// At a fork, takes the other branch. Elsewhere, goes to the next fork.
function branch() {
  const { fork } = run.steps[index];
  const other = ordersOf(run).find((one) => one.order === fork?.order);
  const forks = run.steps.flatMap((step, at) => (step.fork ? [at] : []));
  if (fork && other) showRun(other, fork.step - other.first);
  else goTo(forks.find((at) => at > index) ?? forks[0] ?? index);
  play(false);
}

/** @param {number} by */
const changeSpeed = (by) => { speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + by, speed.length - 1)); };
/** @param {string} relation */
const follow = (relation) => /** @type {HTMLElement | null} */ (document.querySelector(`a[rel=${relation}]`))?.click();
/** @param {boolean} wanted */
const chooseAxis = (wanted) => { toScale = wanted; showTimeline(); };

/** @type {Record<string, (shift: boolean) => void>} */
const KEYS = {
  ' ': () => play(!timer),
  arrowleft: (shift) => move(-1, shift ? CALLBACK : undefined),
  arrowright: (shift) => move(1, shift ? CALLBACK : undefined),
  arrowup: (shift) => move(-1, shift ? ITERATION : PHASE),
  arrowdown: (shift) => move(1, shift ? ITERATION : PHASE),
  pageup: () => move(-1),
  pagedown: () => move(1),
  home: () => stopAt(0),
  end: () => stopAt(Infinity),
  '-': () => changeSpeed(-1),
  '+': () => changeSpeed(1),
  '=': () => changeSpeed(1),
  x: () => chooseAxis(!toScale),
  q: () => reveal(isAsking()),
  b: () => isAsking() || branch(),
  f4: () => runs.some((one) => one.module !== run.module) && switchTo(modules().filter((one) => one.module !== run.module)[0]),
  n: (shift) => follow(shift ? 'prev' : 'next'),
};

addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  const target = /** @type {Element} */ (event.target);
  const isTheControls = target === speed || (key === ' ' && target.matches('button'))
    || (target.matches('.scroller') && target.scrollHeight > target.clientHeight && /up|down/.test(key));
  if (isTheControls || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(KEYS, key)) return;
  event.preventDefault();
  KEYS[key](event.shiftKey);
});

/** @param {MouseEvent} event */
function pointAtTheTimeline(event) {
  const { view: [left, , width], cursor } = timeline();
  const box = byId('past').getBoundingClientRect();
  if (event.clientY > box.bottom) return;
  const x = left + (width * (event.clientX - box.left)) / box.width;
  stopAt(cursor.reduce((best, at, i) => (Math.abs(at - x) < Math.abs(cursor[best] - x) ? i : best), 0));
}

byId('band').onclick = pointAtTheTimeline;
byId('band').onpointermove = (event) => event.buttons === 1 && event.pointerType === 'mouse' && pointAtTheTimeline(event);
byId('controls').onclick = () => phone.matches && byId('picture').scrollIntoView({ block: 'nearest' });
byId('branch').onclick = branch;
byId('back').onclick = () => move(-1);
byId('forward').onclick = () => move(1);
byId('play').onclick = () => play(!timer);
byId('reveal').onclick = () => reveal(isAsking());
[...byId('axes').children].forEach((button, i) => button.addEventListener('click', () => chooseAxis(i === 1)));
scrubber.oninput = () => stopAt(Number(scrubber.value));
phone.onchange = () => showRun(run, index);
addEventListener('hashchange', followTheLink);
reveal(false);
followTheLink();
