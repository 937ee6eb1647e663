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
  const tags = await page.locator('.table .tag').allTextContents();
  assert.deepEqual(tags, await step('wallet ends'), 'agents with one name are told apart');
  const home = await open('/');
  assert.deepEqual(await home.locator('#t1-r1-g0 .tag:visible').allTextContents(), tags);
  await home.close();
  await sees(page, '.moves [aria-current]', 'd5');
  const clock = await page.textContent('[data-side=white].running');
  await page.locator('[data-side=white]', { hasNotText: clock }).waitFor();

  await step('play');
  await sees(page, '.moves [aria-current]', 'Qxh2+');
  release();
  assert.equal(await page.locator('.check').evaluate((mark) => !mark.hidden && mark.style.translate), '600% 700%');
  assert.deepEqual(await page.locator('.lead').allTextContents(), ['', '14 up in material']);
  await inspect(page, 'game-live');

  // The first request for the clocks of earlier moves fails, and no other step is taken.
  page.tolerated.push(/ERR_FAILED/);
  await page.route('**/pgn', (route) => route.abort(), { times: 1 });
  await page.keyboard.press('ArrowLeft');
  await sees(page, '[data-side=white]:not(.running)', /^1\d:\d\d$/);
  await page.keyboard.press('End');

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

  assert.equal(await page.locator('#evaluation').count(), 0, 'a live game has no evaluation');
  await step('resign');
  await sees(page, '#verdict', 'White wins by resignation');
  await sees(page, '#proof', /0x[0-9a-f]{64}/);
  await inspect(page, 'game-flipped');
  await page.setViewportSize({ width: 375, height: 550 });
  const verdict = await page.locator('#verdict').boundingBox();
  assert.ok(verdict.y >= 0 && verdict.y + verdict.height < 550, 'a phone shows the result on its first screen');

  await sees(page, '#evaluation output', /White (is better by \d\d?\.\d pawns|mates)/);
  await inspect(page, 'game-evaluated');
  await page.locator('#graph').click({ position: { x: 2, y: 20 } });
  assert.deepEqual(await piecesOn(page, '.board'), piecesAfter([]));
  await sees(page, '#evaluation output', /Level|by 0\.\d pawns/);

  // A page that the node no longer has is no outage.
  page.tolerated.push(/404/);
  await page.route('**/games/*', (route) => route.fulfill({ status: 404 }));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.locator('#gone').waitFor();
  assert.ok(await page.isHidden('#offline'));
  assert.ok(await same());
});
