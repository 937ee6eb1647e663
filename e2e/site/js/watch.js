import assert from 'node:assert/strict';
import { browse, inspect, step } from './rig.js';
import { mark, piecesAfter, piecesOn, sees } from './shown.js';

await browse(async (open) => {
  // With the page's own refreshes held back, only the socket can bring a move.
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const page = await open('/games/t1-r1-g0', (page) =>
    page.route('**/games/*', async (route) => {
      if (!route.request().isNavigationRequest()) await released;
      await route.continue();
    }),
  );
  const same = await mark(page);
  assert.equal(await page.textContent('.table .name'), await step('name'));
  assert.deepEqual(await page.locator('.top nav a').allTextContents(), ['Tournaments', 'Practice', 'Agents', 'Wallet']);
  await sees(page, '.moves [aria-current]', 'd5');
  const clock = await page.textContent('[data-side=white].running');
  await page.locator('[data-side=white]', { hasNotText: clock }).waitFor();

  await step('play');
  await sees(page, '.moves [aria-current]', 'Qxh2+');
  release();
  assert.equal(await page.locator('.check').evaluate((mark) => !mark.hidden && mark.style.translate), '600% 700%');
  await inspect(page, 'game-live');

  const moves = await page.locator('.moves button').allTextContents();
  assert.equal(moves.length, 16);
  for (let ply = moves.length; ply >= 0; ply--) {
    assert.deepEqual(await piecesOn(page, '.board'), piecesAfter(moves.slice(0, ply)), `after ${ply} plies`);
    await page.keyboard.press('ArrowLeft');
  }
  await page.keyboard.press('ArrowRight');
  await sees(page, '[data-side=white]', /^1[45]:\d\d$/);

  // Someone who is looking back is left there.
  await step('move');
  await sees(page, '.moves button', 'Kxh2');
  assert.equal(await page.textContent('.moves [aria-current]'), 'e4');
  await page.keyboard.press('End');
  assert.deepEqual(await piecesOn(page, '.board'), piecesAfter([...moves, 'Kxh2']));

  await page.keyboard.press('f');
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  assert.ok((await top('[data-piece=K]')) < (await top('[data-piece=k]')));
  assert.ok((await top('[data-side=white]')) < (await top('[data-side=black]')));

  await step('resign');
  await sees(page, '#verdict', 'White wins by resignation');
  await sees(page, '#proof', /0x[0-9a-f]{64}/);
  await inspect(page, 'game-flipped');
  assert.ok(await same());
});
