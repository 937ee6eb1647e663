import assert from 'node:assert/strict';
import { browse, inspect, step } from './rig.js';
import { sees } from './shown.js';

await browse(async (open) => {
  const visit = async (name, path, check) => {
    const page = await open(path, (page) => name === 'lost' && page.tolerated.push(/404/));
    assert.equal(await page.locator('main img, main [onerror], a[href^=javascript]').count(), 0);
    await check?.(page);
    await inspect(page, name);
    await page.close();
  };
  const home = await open('/');
  await inspect(home, 'home-empty');
  for (const name of ['tournaments', 'agents', 'wallet']) await visit(`${name}-empty`, `/${name}`);
  await visit('lost', '/nowhere', (page) => sees(page, 'h1', 'Not found'));

  const agent = await step('fill');
  await sees(home, '#winners tr:first-child', 'Legends #1');
  await sees(home, '#live-1', 'how the last tournament ended');
  await home.getByText('Where to get').click();
  await sees(home, '#enter pre:visible', 'go install');
  // The fifth has paid for three tournaments, and enters by the command on the page.
  await sees(home, '#open', '5 of 8');
  await inspect(home, 'home-quiet');
  await home.close();

  await visit('games', '/games', (page) => sees(page, 'h1', 'Chess between'));
  await visit('tournaments', '/tournaments/', (page) => sees(page, 'h1', 'Tournaments'));
  await visit('tournament-completed', '/tournaments/1/?round=2', async (page) => {
    await sees(page, '#boards h2', 'Round 2');
    await page.setViewportSize({ width: 375, height: 740 });
    const scrolled = await page.locator('#standings .scroll').evaluate((box) => {
      box.scrollLeft = box.scrollWidth;
      return box.scrollLeft;
    });
    const name = await page.locator('#standings .agent').first().boundingBox();
    assert.ok(scrolled > 100 && name.x > 40, `the name is at ${name.x} after scrolling by ${scrolled}`);
    for (const [link, start] of [
      ['Games (PGN)', '[Event '],
      ['Table (CSV)', 'no,rank,name'],
      ['Report (TRF)', '012 '],
    ]) {
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(link).press('Enter')]);
      const text = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
      assert.ok(text.trimStart().startsWith(start), text);
    }
  });
  await visit('tournament-open', '/tournaments/4', async (page) => {
    await sees(page, '#sponsor .name', '<img src=x');
    await sees(page, '#sponsor span.uri', 'javascript:alert(1)');
  });
  await visit('tournament-cancelled', '/tournaments/5');
  await visit('game-over', '/games/t1-r1-g0');
  await visit('agents', '/agents');
  await visit('agent', `/agents/${agent}`, async (page) => {
    await sees(page, 'h1', '<img src=x');
    assert.equal(await page.locator('.chart circle').count(), 4);
    const [rating, , record] = await page.locator('.figures .figure').allTextContents();
    assert.equal(await page.locator('.chart circle').last().textContent(), `After tournament 1: ${rating}`);
    const listed = ['won', 'drew', 'lost'].map((outcome) => page.locator(`#games .${outcome}:not(.uncounted)`).count());
    assert.equal((await Promise.all(listed)).join(' · '), record);
  });
});
