import assert from 'node:assert/strict';
import { browse, inspect, step } from './rig.js';
import { mark, sees } from './shown.js';

/** Logs the gaps between frames. They depend on the machine, so nothing is asserted of them. */
async function logFrames(page, what, frames) {
  const gaps = await page.evaluate(async (frames) => {
    const times = [];
    while (times.length <= frames) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, i) => time - times[i]);
  }, frames);
  gaps.sort((a, b) => a - b);
  const at = (share) => gaps[Math.floor(share * (frames - 1))].toFixed(1);
  console.log(`ms between frames ${what}: median ${at(0.5)}, 95th ${at(0.95)}, 99th ${at(0.99)}, longest ${at(1)}`);
}

await browse(async (open) => {
  const page = await open('/tournaments/1');
  const same = await mark(page);
  // Tall enough to paint every board.
  await page.setViewportSize({ width: 1280, height: 2300 });
  assert.equal(await page.locator('.mini [data-piece]').count(), 32 * 32);
  await logFrames(page, 'before any move', 180);

  await step('play');
  await page.locator('.mini:has(.last:not([hidden]))').nth(31).waitFor();
  await logFrames(page, 'with 64 moves a second', 600);
  await inspect(page, 'tournament-live');

  // Focus and typed text outlast the refreshes that bring the next round.
  await page.getByText('Sponsor this tournament').press('Enter');
  await page.getByLabel('Name to show').fill('Half a na');
  await step('resign');
  await page.locator('#t1-r2-g31 .last:not([hidden])').first().waitFor();
  await page.keyboard.type('me');
  assert.equal(await page.getByLabel('Name to show').inputValue(), 'Half a name');
  await sees(page, '#title .badge', 'Round 2/7');
  assert.equal(await page.locator('.crosstable .result:not(.uncounted)').count(), 64);
  assert.ok(await same());
  await page.getByRole('link', { name: '33', exact: true }).click();
  await page.locator('#t1-r2-g32').waitFor();
  await page.getByRole('link', { name: '65–66' }).click();
  await page.locator('.crosstable tbody tr').nth(2).waitFor({ state: 'detached' });
  assert.equal(await page.locator('.crosstable tbody tr').count(), 2);
  assert.equal(await page.locator('.mini').count(), 1);
  await page.close();

  await inspect(await open('/'), 'home-live');
  const agents = await open('/agents');
  assert.equal(await agents.locator('tbody tr').count(), 50);
  await agents.getByRole('link', { name: 'Next' }).click();
  await sees(agents, 'tbody tr:last-child td', '66');
  await agents.locator('tbody a').first().click();
  await agents.locator('#playing .last:not([hidden])').first().waitFor();
  await inspect(agents, 'agent-live');
});
