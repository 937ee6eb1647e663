import assert from 'node:assert/strict';
import { call, shows, showsStep, startParty } from './league-bots.js';
import { browse, inspect, step } from './rig.js';

await browse(async (open) => {
  const [outdated, voided] = [await startParty('chess', 2), await startParty('chess', 2)];
  await outdated.act(0, 'resign');
  const deserted = [];
  for (const { id, minPlayers } of (await call('/v1/games')).games) {
    if (id !== 'chess') deserted.push(await startParty(id, minPlayers));
  }
  for (const name of ['kill', 'change the rules of chess', 'lose patience', 'restart']) await step(name);

  const page = await open(outdated.page, (page) => page.tolerated.push(/status of 410/));
  await shows(page, '#stage', "This match has no replay: its game's rules have changed.");
  await shows(page, '#players', 'Winner');
  await page.goto(voided.page);
  await shows(page, '#result', 'Void');
  await shows(page, '#stage', 'no replay');
  await inspect(page, 'match-void');

  // Every bot is silent.
  for (const [i, match] of deserted.entries()) {
    await page.goto(match.page);
    await shows(page, '#progress', /^Step \d+ of \d+$/);
    const { players } = await match.view();
    assert.equal(
      await page.getByText('Forfeited', { exact: true }).count(),
      players.filter((player) => player.forfeited).length,
    );
    assert.doesNotMatch(await page.textContent('main'), /undefined|NaN/);
    await inspect(page, `match-deserted-${i}`);
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowRight');
    await showsStep(page, 1);
    await shows(page, '#players', 'Timed out');
  }
});
