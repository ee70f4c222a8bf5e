// target/browser/window.json is what the real window showed; see PagesForTheBrowser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, resolve } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';

const { chromium } = createRequire(new URL('../javascript/', import.meta.url))('playwright-core');
const SITE = resolve('target/browser/site');
const shown = JSON.parse(readFileSync('target/browser/window.json', 'utf8'));
const programs = [...new Set(shown.map((run) => run.file))];
execFileSync('java', ['-jar', 'target/looplanes.jar', 'export', ...programs, '--type', 'html', '--lang', 'en', '-o', SITE]);

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
  args: ['--disable-gpu'],
});
after(() => browser.close());

const pageOf = (topic) => basename(programs.find((file) => file.includes(topic))).replace(/\.\w+$/, '.html');
const runOf = (topic, matches = () => true) => shown.find((run) => run.file.includes(topic) && matches(run));

// Every test fails on an error in the page, or on a request for anything but the site's own pages.
async function open(t, name, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    if (!request.isNavigationRequest() || !request.url().startsWith(pathToFileURL(SITE).href)) faults.push(request.url());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(`${pathToFileURL(SITE)}/${name}`);
  return page;
}

const read = (page) => page.evaluate(() => {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
  return {
    sentence: texts('#reason')[0],
    line: Number(document.querySelector('#code [aria-current]')?.id.split('-')[1] ?? 0),
    console: texts('#output span'),
    spoken: texts('#spoken li'),
    drawn: texts('#stage text').join(''),
  };
});

// The window wraps long lines of output, and a label takes as many lines as its room allows.
const squeezed = (text) => text.replace(/\s/g, '');

function assertShows(seen, step, where) {
  assert.equal(seen.sentence, step.sentence, where);
  assert.equal(squeezed(seen.console.join('')), squeezed(step.console.join('')), where);
  if (step.line > 0) assert.equal(seen.line, step.line, where);
  assert.ok(step.zones.length > 0, where);
  assert.deepEqual(step.zones.filter((zone) => !seen.spoken.includes(zone)), [], where);
  assert.deepEqual(step.labels.filter((label) => !squeezed(seen.drawn).includes(squeezed(label))), [], where);
}

for (const run of shown) {
  test(`${basename(run.file)} as ${run.module}, order ${run.order}, reads as the window at every step`, async (t) => {
    const page = await open(t, `${pageOf(run.file)}#module=${run.module}&order=${run.order}`);
    await page.keyboard.press('q');
    for (const [index, step] of run.steps.entries()) {
      assertShows(await read(page), step, `step ${index + 1}`);
      await page.keyboard.press('ArrowRight');
    }
    await page.keyboard.press('ArrowLeft');
    assertShows(await read(page), run.steps.at(-2), 'a step back');
  });
}

test('the switches play the other module system and the other order', async (t) => {
  const modules = await open(t, `${pageOf('module-systems')}#step=end`);
  const other = shown.filter((run) => run.file.includes('module-systems'))[1];
  await modules.click('#modules [aria-pressed=false]');
  assertShows(await read(modules), other.steps.at(-1));

  const race = await open(t, `${pageOf('timeout-or-immediate')}#step=end`);
  await race.getByRole('button', { name: 'Order 2' }).click();
  assertShows(await read(race), runOf('timeout-or-immediate', (run) => run.order === 2).steps.at(-1));
  await race.waitForURL(/order=2/);
  await race.keyboard.press('b');
  await race.click('#branch');
  await race.waitForURL((url) => !url.hash.includes('order=2'));
  assert.equal(await race.locator('#modules').isVisible(), false);
});

test('a lesson asks before it answers', async (t) => {
  const page = await open(t, pageOf('timeout-or-immediate'));
  const showing = () => Promise.all(['#explanation', '#verdict', '#orders', '#future'].map((id) => page.locator(id).isVisible()));
  assert.ok(await page.locator('#question').isVisible());
  assert.deepEqual(await showing(), [false, false, false, false]);
  await page.keyboard.press('q');
  assert.deepEqual(await showing(), [true, true, true, true]);
});

test('it plays to the end, scrubs, and goes by callback', async (t) => {
  const { steps } = runOf('tour');
  const page = await open(t, pageOf('tour'));
  await page.clock.install();
  await page.keyboard.press('Space');
  await page.clock.runFor(2000 * steps.length);
  assertShows(await read(page), steps.at(-1));
  assert.equal(await page.textContent('#play'), 'Play');
  await page.fill('#scrubber', '4');
  assertShows(await read(page), steps[4]);
  await page.keyboard.press('Home');
  await page.keyboard.press('Shift+ArrowRight');
  assert.ok(Number(await page.inputValue('#scrubber')) > 1);
  await page.locator('#band').click({ position: { x: 1, y: 50 } });
  assertShows(await read(page), steps[0]);
});

test('chips fly unless the reader wants less motion, and the theme is the reader\'s', async (t) => {
  const look = async (options) => {
    const page = await open(t, pageOf('tour'), options);
    return page.evaluate(() => {
      let flights = 0;
      for (let step = 0; step < 10; step++) {
        document.getElementById('forward').click();
        flights += document.getAnimations().length;
      }
      return { flights, ink: getComputedStyle(document.querySelector('#stage text')).fill, ground: getComputedStyle(document.body).backgroundColor };
    });
  };
  const [usual, calm] = [await look({}), await look({ reducedMotion: 'reduce', colorScheme: 'dark' })];
  assert.ok(usual.flights > 0);
  assert.equal(calm.flights, 0);
  assert.notEqual(calm.ink, usual.ink);
  assert.notEqual(calm.ground, usual.ground);
});

test('on a phone nothing sticks out, the stage is legible, and a tap shows it with its sentence', async (t) => {
  for (const topic of ['tour', 'thread-pool', 'promise-chains']) {
    const page = await open(t, `${pageOf(topic)}#step=9`, { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });
    await page.tap('#forward');
    assert.equal((await read(page)).sentence, runOf(topic).steps[9].sentence);
    const seen = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      smallest: Math.min(...[...document.querySelectorAll('#stage text')].map((text) => text.getAttribute('font-size') * text.getScreenCTM().a)),
      stage: document.getElementById('stage').getBoundingClientRect().toJSON(),
      player: document.getElementById('player').getBoundingClientRect().toJSON(),
    }));
    assert.equal(seen.width, 375, topic);
    assert.ok(seen.smallest >= 10, `${topic}: ${seen.smallest} px`);
    assert.ok(seen.stage.top >= 0 && seen.stage.top < seen.player.top - 400 && seen.player.bottom <= 741, `${topic}: ${JSON.stringify(seen)}`);
  }
});

test('markup in a program, its output and its lesson stays text', async (t) => {
  const page = await open(t, `${pageOf('markup')}#step=end`);
  const program = readFileSync(programs.find((file) => file.includes('markup')), 'utf8').split('\n\n/* lesson')[0];
  assert.equal(await page.title(), '<u>Markup</u> & "quotes"');
  assert.equal((await page.locator('#code li').allTextContents()).join('\n'), program);
  assert.equal(await page.textContent('#question'), 'Is <em> <em>text</em>?');
  assert.equal(await page.locator('img, u, em, #x, [onload]').count(), 0);
  assert.equal(await page.locator('script').count(), 2);
  await page.getByRole('link', { name: 'Contents' }).click();
  assert.equal(await page.getByRole('link', { name: '<u>Markup</u>' }).count(), 1);
});

test('the index leads to every page, and each to the next', async (t) => {
  const page = await open(t, 'index.html');
  assert.equal(await page.getByRole('link').count(), programs.length);
  await page.getByRole('link').first().click();
  for (const file of programs.slice(1)) {
    await page.waitForSelector('#stage g');
    await page.keyboard.press('n');
    await page.waitForURL(`**/${pageOf(file)}`);
  }
});

test('it works in a sandboxed frame, at the step that the link names', async (t) => {
  writeFileSync(`${SITE}/host.html`, `<iframe sandbox="allow-scripts" width="1000" height="700" src="${pageOf('tour')}#step=7"></iframe>`);
  const frame = (await open(t, 'host.html')).frames()[1];
  await frame.waitForSelector('#stage g');
  assertShows(await read(frame), runOf('tour').steps[6]);
  await frame.click('#forward');
  await frame.waitForURL(/step=8/);
  assertShows(await read(frame), runOf('tour').steps[7]);
});
