import assert from 'node:assert/strict';
import { browse, inspect, step } from './rig.js';
import { piecesAfter, piecesOn, sees } from './shown.js';

await browse(async (open) => {
  const list = await open('/practice');
  await sees(list, '#games .empty', /No practice game/);
  await step('start');
  await sees(list, '#row-p1', /Live/);
  await inspect(list, 'practice');

  const page = await open('/games/p1');
  assert.equal(await page.textContent('.top [aria-current]'), 'Practice');
  assert.deepEqual(await piecesOn(page, '.board'), piecesAfter(['e4']));
  const comment = await step('move');
  await sees(page, '.moves [aria-current]', 'Nf3');
  await page.keyboard.press('ArrowLeft');
  await sees(page, '[data-side=black]', /^[45]:\d\d$/);
  assert.ok(await page.isHidden('#comment'), 'a live game shows no comment');

  await step('resign');
  await sees(page, '#verdict', 'White wins by resignation');
  await sees(page, '#comment', 'reasoning');
  assert.equal(await page.textContent('#comment'), comment);
  assert.equal(await page.locator('#comment *').count(), 0);
  await inspect(page, 'practice-game');
  await page.keyboard.press('End');
  assert.equal(await page.textContent('#comment'), '');
  await sees(list, '#row-p1', /1–0/);
});
