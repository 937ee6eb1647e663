import assert from 'node:assert/strict';
import { browse, inspect, step } from './rig.js';
import { mark, piecesAfter, piecesOn, sees } from './shown.js';

/** Refreshes the page. Its socket soon brings the true game back, so the board is copied before that. */
function copyBoardOnceMovesAreGone() {
  return new Promise((done) => {
    new MutationObserver((_, observer) => {
      if (document.querySelector('.moves li')) return;
      observer.disconnect();
      document.body.append(Object.assign(document.querySelector('.board').cloneNode(true), { id: 'copy' }));
      done();
    }).observe(document.querySelector('#moves'), { childList: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

await browse(async (open) => {
  const event = await open('/tournaments/1');
  await sees(event, '#t1-r1-g0 .signed', 'Signed by both');
  await sees(event, '#terms', 'until 1 hour after');
  const game = await open(`/games/t1-r1-g0?address=${await step('fan')}`);
  const same = await mark(game);
  await sees(game, '#signed', 'either can take a false result to the referee');
  await sees(game, '#pool', 'Closes in');

  await step('appeal');
  await sees(game, '#ruling', 'The game goes on, on chain, with White to move');
  await sees(game, '#wait', 'Bets wait for the ruling');
  await sees(event, '#t1-r1-g0 .badge', 'Under appeal');
  await sees(event, '#wait', 'wait for the referee to rule on 1 appeal');
  await step('move on chain');
  await sees(game, '.moves [aria-current]', 'e4');
  await sees(game, '#appeal dt', "up to White's move 1");
  await inspect(game, 'appeal-open');
  await inspect(event, 'appeal-tournament');

  await step('resign on chain');
  await sees(game, '#ruling', 'a player signed its resignation');
  await step('a minute passes');
  await sees(game, '#ruling', 'White wins by forfeit: a player signed its resignation.');
  await sees(game, '#verdict', '1–0 White wins');
  await sees(game, '#wait', /appeal window closes, in (1 h 0 min|5\d:\d\d)/);
  await sees(event, '#wait', /prizes are paid when the appeal window closes, in (1 h 0 min|5\d:\d\d)/);
  await sees(event, '#appeals', 'White wins');
  assert.equal(await game.locator('#claim').count(), 0);
  await inspect(game, 'appeal-ruled');

  await step('an hour passes');
  await sees(event, '#prizes', 'Prizes paid');
  await sees(game, '#claim', 'Claim 10 USDC');

  // A page whose game an appeal has reopened, without its last move, is believed.
  await game.route(game.url(), async (route) => {
    const body = (await (await route.fetch()).text()).replace('&#34;completed&#34;', '&#34;in_progress&#34;');
    await route.fulfill({ body: body.replace('[&#34;e4&#34;]', '[]').replace('[&#34;e2e4&#34;]', '[]') });
  });
  await game.evaluate(copyBoardOnceMovesAreGone);
  assert.deepEqual(await piecesOn(game, '#copy'), piecesAfter([]));
  assert.ok(await same());
  await game.unrouteAll({ behavior: 'wait' });
});
