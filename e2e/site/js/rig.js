// What every browser script shares. The Go test that runs it gives it a node, and takes steps for it.
// With SCREENSHOTS set to a folder, `inspect` also saves each page at two widths, light and dark.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

export const url = process.env.SITE_URL;

// Far above any honest wait, so that a busy machine fails no test.
const patienceMs = 120_000;
const maxPageBytes = 200_000;
const sizes = { phone: { width: 375, height: 740 }, desktop: { width: 1280, height: 860 } };

const input = createInterface({ input: process.stdin });
const answers = input[Symbol.asyncIterator]();

/** Has the Go test take one of its steps, and returns the step's result. */
export async function step(name) {
  console.log(`step: ${name}`);
  return JSON.parse((await answers.next()).value);
}

/**
 * Runs a scenario, and fails on any console error, uncaught exception, CSP violation or request to another host.
 * The scenario gets `open(path, prepare)`, which loads a page with an empty cache, fails if it weighs too much, and
 * returns it. `prepare(page)` runs before it loads. A page's `tolerated` lists patterns of errors that are expected.
 */
export async function browse(scenario) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
  });
  const problems = [];
  try {
    await scenario((path, prepare) => open(browser, problems, path, prepare));
  } catch (error) {
    for (const context of browser.contexts()) await Promise.allSettled(context.pages().map(describe));
    throw error;
  } finally {
    await browser.close();
    input.close();
    for (const problem of problems) console.error(problem);
  }
  assert.equal(problems.length, 0, 'the browser reported problems');
}

/** Prints what a page shows, since a wait that has run out says only what it did not. */
async function describe(page) {
  const texts = await page.locator('dialog, main').allInnerTexts();
  const shown = texts.map((text) => text.replace(/\s+/g, ' ').slice(0, 600));
  console.error(`${page.url()} shows: ${shown.join('\n  and a dialog: ')}`);
}

async function open(browser, problems, path, prepare) {
  const page = await browser.newPage({ viewport: sizes.desktop, baseURL: url });
  page.setDefaultTimeout(patienceMs);
  page.tolerated = [];
  const report = (text) => {
    if (!page.tolerated.some((pattern) => pattern.test(text))) problems.push(`${page.url()}: ${text}`);
  };
  // Chromium reports a CSP violation as a console error.
  page.on('console', (message) => message.type() === 'error' && report(message.text()));
  page.on('pageerror', (error) => report(error.stack ?? error.message));
  page.on('request', (request) => request.url().startsWith(url) || report(`a request to ${request.url()}`));
  await prepare?.(page);
  await page.goto(path);
  const { sent, unpacked } = await weigh(page);
  console.log(`${path} weighs ${sent} bytes as sent, ${unpacked} unpacked`);
  assert.ok(sent < maxPageBytes, `${path} weighs ${sent} bytes`);
  return page;
}

/** Sums the bytes of the page and of all that it has fetched so far. */
export function weigh(page) {
  return page.evaluate(() => {
    const loads = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
    const sum = (field) => loads.reduce((total, load) => total + load[field], 0);
    return { sent: sum('transferSize'), unpacked: sum('decodedBodySize') };
  });
}

/** Waits until the page has drawn a whole new frame. */
export function redrawn(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Lists the buttons, badges and clocks whose one word takes more than a line. It runs in the page. */
function brokenWords() {
  const lines = (part) => {
    const range = document.createRange();
    range.selectNodeContents(part.firstChild);
    return range.getClientRects().length;
  };
  return [...document.querySelectorAll('button, .button, .badge, .clock')]
    .filter((part) => /^[\w:.]+$/.test(part.textContent) && lines(part) > 1)
    .map((part) => part.textContent);
}

/** Lists the rankings that are cut off, and the current move if its list has scrolled away. It runs in the page. */
function outOfSight() {
  return [...document.querySelectorAll('.ranking, #moves [aria-current]')]
    .filter((part) => {
      const [inner, outer] = [part, part.closest('.scroll, #moves')].map((box) => box.getBoundingClientRect());
      return inner.right > outer.right + 1 || inner.bottom > outer.bottom + 1 || inner.top < outer.top - 1;
    })
    .map((part) => part.textContent);
}

/** Fails if the page is wider than a phone or a desktop, breaks a label in two, or hides what should be in sight. */
export async function inspect(page, name) {
  for (const [device, size] of Object.entries(sizes)) {
    await page.setViewportSize(size);
    for (const colorScheme of process.env.SCREENSHOTS ? ['dark', 'light'] : []) {
      await page.emulateMedia({ colorScheme });
      const path = join(process.env.SCREENSHOTS, `${name}-${device}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: true, caret: 'initial' });
    }
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= size.width, `${name} is ${width} pixels wide on a ${device}`);
    assert.deepEqual(await page.evaluate(brokenWords), [], `${name} on a ${device}`);
    // A page hears of its new size in the next frame.
    await redrawn(page);
    assert.deepEqual(await page.evaluate(outOfSight), [], `${name} on a ${device}`);
  }
}
