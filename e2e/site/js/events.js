// The tournaments are 1, a Swiss with two absentees; 2, a match; 3, an invited round robin; and 4, one with 16 sponsors.
import assert from 'node:assert/strict';
import { browse, inspect, step } from './rig.js';
import { sees } from './shown.js';
import { concludes, newVisitor, press } from './visitor.js';

await browse(async (open) => {
  const [visitor, name] = [await newVisitor(await step('key')), await step('name')];
  const page = await open('/wallet', visitor.install);
  const button = (name) => page.getByRole('button', { name, exact: true }).click();
  const texts = (selector) => page.locator(selector).allTextContents();
  const confirm = async (done) => {
    await press(page, 'Confirm');
    await concludes(page, 'good', done);
  };

  await button('Connect wallet');
  await press(page, 'Connect Test Wallet');
  await sees(page, '#entry-3', '10 USDC paid');
  await page.getByText('Rename this agent').click();
  await page.getByLabel('Name to show').fill(' <i>Renamed</i> ');
  await inspect(page, 'wallet-agent');
  await button('Review name');
  await confirm(/now called “<i>Renamed<\/i>”/);
  await sees(page, '#owner .name', '<i>Renamed</i>');

  await page.goto('/tournaments/3');
  assert.equal(await page.textContent('h1'), `${name} #3`);
  await sees(page, '#title', 'Double round robin');
  await sees(page, '#terms', /Invited wallets\s*4 invited/);
  await sees(page, '#prizes', 'shares of places that nobody fills');
  await page.getByText('Show the lines').click();
  await sees(page, '.lines li:last-child', '1. d4 Nf6');
  await sees(page, '#own-entry', 'Your wallet has entered');
  await inspect(page, 'event-open');
  await button('Withdraw');
  await sees(page, '.summary', 'fee of 10 USDC back');
  await confirm(/withdrawn from tournament 3/);
  await sees(page, '#entrants', 'Nobody has entered');
  assert.equal(await visitor.usdc(), 10_000_000_000n);
  await step('fill');

  await page.goto('/tournaments/4');
  await sees(page, '#terms', 'only with signed moves');
  assert.equal(await page.locator('#prizes tr').count(), 16);
  await sees(page, '#sponsor-terms', 'All 16 places are taken. Give more than 20 USDC');
  await page.getByText('Sponsor this tournament').click();
  await page.getByLabel('Name to show').fill('Latecomer');
  await page.getByLabel('Amount in USDC').fill('20');
  await sees(page, '.preview', '18 goes to the prizes');
  await button('Review sponsorship');
  await concludes(page, 'bad', /has to give more than 20 USDC/);
  await page.getByLabel('Amount in USDC').fill('500');
  await button('Review sponsorship');
  await sees(page, '.summary', 'smallest sponsor loses its place, and gets its 20 USDC back');
  await confirm(/added 450 USDC/);
  await sees(page, '#sponsor tr:first-child', 'Latecomer');
  assert.deepEqual((await texts('#sponsor .name')).slice(-1), ['Firm 1']);
  await inspect(page, 'event-sponsors');

  await page.goto('/tournaments/3');
  await sees(page, '#podium', '2 points, tied');
  assert.deepEqual(await texts('.crosstable td:first-child'), ['1=', '1=', '1=']);
  assert.deepEqual(await texts('#podium b'), ['9 USDC', '9 USDC', '9 USDC']);
  const grid = await texts('.crosstable tr:first-child .meetings');
  assert.deepEqual(
    grid.map((marks) => [...marks].sort().join('')),
    ['', '01', '01'],
  );
  await sees(page, '#ties', 'then by wins');
  await sees(page, '#resting', 'rests in this round, which scores nothing');
  await sees(page, '#opening', 'Play starts after 1. e4 c5.');
  await inspect(page, 'event-round-robin');
  await page.locator('.crosstable .result').first().click();
  await sees(page, '#event', 'from a set opening of 2 plies');

  await page.goto('/tournaments/2');
  await sees(page, '#title', 'Match of 17 games');
  await sees(page, '#title .badge', 'Completed');
  assert.deepEqual(await texts('.match .figure'), ['9', '8']);
  assert.equal(await page.locator('.match .result').count(), 34);
  assert.deepEqual(await texts('#boards .tabs a'), ['1', '13', '14', '15', '16', '17']);
  await inspect(page, 'event-match');

  await page.goto('/tournaments/1');
  await sees(page, '#prizes', 'Prizes paid');
  assert.deepEqual(await texts('.crosstable tr:has(.badge) :is(.name, .result b)'), ['Gone', '−', 'Away', '−']);
  assert.deepEqual(await texts('#podium b'), ['28 USDC', '8 USDC']);
  await inspect(page, 'event-absentees');
  await page.locator('.crosstable tr:has(.badge) .result').first().click();
  await sees(page, '#verdict', '0–0 Both forfeit');

  for (const [shot, path] of Object.entries({ 'home-events': '/', 'tournaments-events': '/tournaments' })) {
    await page.goto(path);
    await sees(page, 'tr:has(a[href="/tournaments/3"])', 'tied with 2 others');
    assert.equal(await page.locator('main img').count(), 0);
    await inspect(page, shot);
  }
});
