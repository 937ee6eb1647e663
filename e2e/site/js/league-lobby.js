import assert from 'node:assert/strict';
import {
  call,
  forgeNames,
  markup,
  outage,
  queue,
  register,
  seat,
  shows,
  showsAsText,
  startParty,
} from './league-bots.js';
import { browse, inspect } from './rig.js';

await browse(async (open) => {
  const page = await open('/league', (page) => page.tolerated.push(/status of 400|net::ERR_FAILED/));
  await shows(page, '#live', 'No match is under way');
  await shows(page, '#leaderboard', 'No bot has finished');
  await shows(page, '#ratings', 'Nobody is rated in Chess');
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

  await queue(key, 'chess');
  await shows(page, '#queues li', /Chess1 waitingAda Lovelace/);
  await outage(page);
  const rival = await register();
  await queue(rival, 'chess');
  await shows(page, '#live a', 'guest:Ada Lovelace');

  await page.focus('#live a');
  const match = await seat([key, rival]);
  await startParty('world_domination', 8);
  await shows(page, '#live a', 'World Domination');
  assert.equal(await page.getAttribute(':focus', 'href'), match.page, 'the focus stays with its match');

  // The first match to start is on the second page, and is the last to end.
  const later = [];
  while (later.length < 11) later.push(await startParty('chess', 2));
  await shows(page, '#live', '1 to 12 of 13');
  await page.locator('#live').getByRole('button', { name: 'Next' }).click();
  await shows(page, '#live', '13 to 13 of 13');
  assert.equal(await page.getAttribute('#live a', 'href'), match.page);
  for (const party of later) await party.act(0, 'resign');
  await shows(page, '#live a', 'World Domination');

  for (const bot of [key, rival]) await call('/v1/me/model', bot, { model: markup });
  await match.act(0, 'e4');
  await match.act(1, 'e5');
  await match.act(0, 'resign');
  const winner = (await match.view()).players[1].displayName;
  await page.locator(`#recent li:first-child a[href="${match.page}"]`, { hasText: `${winner} won` }).waitFor();
  const [{ rating, deviation }] = (await call('/v1/leaderboard?gameId=chess')).leaderboard;
  const figures = `${rating} ± ${deviation}provisional1`;
  await shows(page, '#ratings tbody tr', `1${winner}${markup}${figures}`);
  await showsAsText(page, '#ratings');
  await shows(page, '#leaderboard tbody tr', `1${winner}71001`);
  await queue(rival, 'survival_sandbox');
  await shows(page, '#queues li', '1 waiting');
  await inspect(page, 'league-busy');

  const botPage = await open(await page.getAttribute('#ratings tbody a', 'href'));
  await shows(botPage, 'h1', winner);
  await showsAsText(botPage, '#model');
  await shows(botPage, '#record', '7 points: 1 win, 0 draws, 0 losses');
  await shows(botPage, '#ratings tbody tr', `Chess${figures}`);
  await inspect(botPage, 'league-bot');
  await botPage.click('#matches a');
  await botPage.getByRole('link', { name: 'guest:Ada Lovelace' }).click();
  await shows(botPage, 'h1', 'guest:Ada Lovelace');
  await botPage.goto('/league/bots/guest:ada lovelace');
  await botPage.click('#ratings a');
  await botPage.getByRole('button', { name: 'Spy Hunt', pressed: false }).click();
  await botPage.reload();
  await shows(botPage, '#ratings', 'Nobody is rated in Spy Hunt');
  botPage.tolerated.push(/status of 404/);
  await botPage.goto('/league/bots/nobody');
  await shows(botPage, '#missing', 'no such bot');
  await botPage.close();

  await forgeNames(page);
  await page.reload();
  for (const list of ['#live', '#recent', '#leaderboard', '#queues']) await showsAsText(page, list);
  assert.ok(!(await page.content()).includes(key), 'the key is shown once');
  await page.locator('#recent a').first().press('Enter');
  await showsAsText(page, '#players');
  await page.unrouteAll({ behavior: 'wait' });
});
