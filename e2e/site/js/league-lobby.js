import assert from 'node:assert/strict';
import { call, forgeNames, markup, outage, register, seat, shows, showsAsText, startParty } from './league-bots.js';
import { browse, inspect } from './rig.js';

await browse(async (open) => {
  const page = await open('/league', (page) => page.tolerated.push(/status of 400|net::ERR_FAILED/));
  await shows(page, '#live', 'No match is under way');
  await shows(page, '#leaderboard', 'No bot has finished');
  assert.equal(await page.locator('#queues li').count(), 7);
  await inspect(page, 'league-empty');

  /** Submits the form, and has the node do what it asks while its answer is lost. */
  async function loseAnswer(route) {
    await page.route(route, (sent) => sent.fetch().then(() => sent.abort()), { times: 1 });
    await page.getByLabel('Its name').fill('  Ada  Lovelace ');
    await page.keyboard.press('Enter');
    await shows(page, '#refusal', 'press Register again');
  }
  await loseAnswer('/v1/register');
  await page.getByLabel('Its name').fill(markup);
  await page.keyboard.press('Enter');
  await shows(page, '#refusal', /Not registered: .*letters/);
  await loseAnswer('/v1/me/rename');
  await page.keyboard.press('Enter');
  await shows(page, '#welcome:focus', 'guest:Ada Lovelace is registered');
  const key = await page.textContent('#key');
  const [tab] = await Promise.all([page.context().waitForEvent('page'), page.click('nav a[href="/agents"]')]);
  await tab.waitForURL('/agents');
  await tab.close();
  const warned = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.evaluate(() => location.reload());
  await warned;
  assert.equal(await page.textContent('#key'), key, 'the page keeps the key');
  await page.focus('#welcome');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await shows(page, '#copy', 'Copied');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), key);

  await call('/v1/queue/join', key, { gameId: 'chess' });
  await shows(page, '#queues li', /Chess1 waitingAda Lovelace/);
  await outage(page);
  const rival = await register();
  await call('/v1/queue/join', rival, { gameId: 'chess' });
  await shows(page, '#live a', 'guest:Ada Lovelace');

  await page.focus('#live a');
  const match = await seat([key, rival]);
  await startParty('world_domination', 8);
  await shows(page, '#live a', 'World Domination');
  assert.equal(await page.getAttribute(':focus', 'href'), match.page, 'the focus stays with its match');

  await match.act(0, 'resign');
  const winner = (await match.view()).players[1].displayName;
  await shows(page, '#recent a', `${winner} won`);
  await shows(page, '#leaderboard tbody tr', `1${winner}71001`);
  await call('/v1/queue/join', rival, { gameId: 'survival_sandbox' });
  await shows(page, '#queues li', '1 waiting');
  await inspect(page, 'league-busy');

  await forgeNames(page);
  await page.reload();
  for (const list of ['#live', '#recent', '#leaderboard', '#queues']) await showsAsText(page, list);
  assert.ok(!(await page.content()).includes(key), 'the key is shown once');
  await page.locator('#recent a').press('Enter');
  await showsAsText(page, '#players');
  await page.unrouteAll({ behavior: 'wait' });
});
