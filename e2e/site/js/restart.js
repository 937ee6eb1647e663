import assert from 'node:assert/strict';
import { browse, inspect, step } from './rig.js';
import { mark, piecesAfter, piecesOn, sees } from './shown.js';

await browse(async (open) => {
  const [game, round] = [await open('/games/t1-r1-g0'), await open('/tournaments/1')];
  const marks = [await mark(game), await mark(round)];
  await sees(game, '.moves [aria-current]', 'e4');
  for (const page of [game, round]) page.tolerated.push(/ERR_(CONNECTION|EMPTY|INCOMPLETE)|WebSocket|503/);

  await step('kill');
  for (const page of [game, round]) await page.locator('#offline').waitFor();
  await inspect(game, 'game-offline');

  await step('restart');
  for (const page of [game, round]) await page.locator('#offline').waitFor({ state: 'hidden' });
  await sees(game, '.moves [aria-current]', 'Nf3');

  // With refreshes cut off, this move shows that the subscriptions are back too.
  for (const page of [game, round]) await page.route(page.url(), () => {});
  await step('move');
  await sees(game, '.moves [aria-current]', 'd6');
  await round.locator('#t1-r1-g0 [data-piece=p][style*="300% 200%"]').waitFor();
  const pieces = piecesAfter(['e4', 'c5', 'Nf3', 'd6']);
  assert.deepEqual(await piecesOn(game, '.board'), pieces);
  assert.deepEqual(await piecesOn(round, '#t1-r1-g0'), pieces);
  for (const same of marks) assert.ok(await same());
});
