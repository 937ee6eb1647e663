import assert from 'node:assert/strict';
import { markup, outage, shows, showsAsText, showsStep, startParty } from './league-bots.js';
import { browse, inspect } from './rig.js';

await browse(async (open) => {
  const match = await startParty('chess', 2);
  const page = await open(match.page);
  await match.act(0, 'f3', `It opens a door.\n${markup}`);
  await showsStep(page, 1);
  assert.doesNotMatch(await page.content(), /opens a door/);
  await outage(page);
  for (const [i, move] of ['e5', 'g4', 'Qh4#'].entries()) await match.act((i + 1) % 2, move);
  await shows(page, '#progress', 'Step 4 of 4');
  await shows(page, '#caption', 'checkmate');

  for (const [key, step] of [
    ['ArrowLeft', 3],
    ['Home', 0],
    ['ArrowRight', 1],
    ['End', 4],
  ]) {
    await page.keyboard.press(key);
    await showsStep(page, step);
  }
  await page.getByRole('button', { name: 'f3' }).press('Enter');
  await shows(page, '#reasoning:visible', /move f3It opens a door/);
  await showsAsText(page, '#reasoning');
  await inspect(page, 'match-reasoning');
  await page.getByRole('button', { name: 'e5' }).press('Enter');
  await showsStep(page, 2);
  await shows(page, '#reasoning', 'None was given');
  assert.equal(await page.textContent(':focus'), 'e5', 'a redraw keeps the focus');
  await page.getByRole('slider').press('ArrowLeft');
  await showsStep(page, 1);
  await page.keyboard.press('Space');
  await showsStep(page, 4);
  await shows(page, '[data-go=play]', 'Play');

  for (const name of ['First step', 'f3']) {
    await page.getByRole('button', { name }).click();
    await page.keyboard.press('Space');
    await showsStep(page, 4);
    await shows(page, '[data-go=play]', 'Play');
  }

  // A replay of several pages, walked from its end to its start.
  const long = await startParty('world_domination', 6);
  while (!(await long.play(() => 'idle')).terminal);
  await page.goto(long.page);
  for (let step = 30; step >= 0; step--) {
    await showsStep(page, step);
    if (step < 30) assert.equal(await page.textContent('#caption'), `Turn ${step + 1}`);
    await page.keyboard.press('ArrowLeft');
  }

  page.tolerated.push(/status of 404/);
  await page.goto('/league/matches/6f1c1f0e-0000-4000-8000-000000000000');
  await shows(page, '#result', 'no such match');
  await inspect(page, 'match-missing');
  assert.equal((await page.goto('/league/matches/nonsense')).status(), 404);
});
