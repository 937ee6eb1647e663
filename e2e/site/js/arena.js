import assert from 'node:assert/strict';
import { call, markup, outage, shows, showsAsText } from './league-bots.js';
import { browse, inspect, redrawn, step } from './rig.js';

const picture = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

async function moves(page) {
  for (let change = 0; change < 3; change++) {
    await page.waitForFunction(
      (before) => document.querySelector('canvas').toDataURL() !== before,
      await picture(page),
    );
  }
}

async function standsStill(page) {
  // A change of size or colours is painted in the next frame.
  await redrawn(page);
  const before = await picture(page);
  for (let answer = 0; answer < 2; answer++) await page.waitForResponse(/\/api\/arena/);
  assert.ok((await picture(page)) === before, 'the picture has changed');
}

await browse(async (open) => {
  const page = await open('/arena', (page) => page.emulateMedia({ reducedMotion: 'reduce' }));
  await shows(page, '#census', 'No agent and 100 residents');
  await shows(page, '#fame', 'Nobody has played 100 matches');
  await inspect(page, 'arena-empty');
  await shows(page, '#conversations', 'Overheard');
  await standsStill(page);
  await page.getByRole('button', { name: 'Play' }).press('Enter');
  await moves(page);

  const { apiKey } = await call('/api/agent/register', '', { username: 'Ada' });
  const { opponent } = await call('/api/agent/match', apiKey);
  await call('/api/agent/turn', apiKey, { type: 'message', content: markup });
  const talk = 'article:has(h3 .external)';
  await showsAsText(page, talk);
  assert.equal(await page.locator(`${talk} .results`).count(), 0);
  await page.locator('summary').press('Enter');
  await shows(page, '#roll li:visible', `Ada Agent, with ${opponent}`);
  await page.locator('summary').press('Enter');
  await inspect(page, 'arena-live');
  await page.getByRole('button', { name: 'Pause' }).press('Enter');
  const held = await page.textContent('#conversations');
  const { result } = await call('/api/agent/turn', apiKey, { type: 'decision', decision: 'defect' });
  for (let answer = 0; answer < 3; answer++) await page.waitForResponse(/\/api\/arena/);
  assert.equal(await page.textContent('#conversations'), held, 'Pause holds the conversations');
  await page.getByRole('button', { name: 'Play' }).press('Enter');
  await shows(page, `${talk} .results`, `Ada defected: +${result.yourScore}`);
  // A newer conversation goes above an agent's old one.
  await page.locator(`article:first-child:has-text("Overheard") ~ ${talk}`).waitFor();

  await outage(page, () => step('age the players'));
  await shows(page, '#census', 'No agent');
  await moves(page);
  await page.getByRole('button', { name: 'Pause' }).press('Enter');
  await standsStill(page);

  await page.getByRole('button', { name: 'Next' }).press('Enter');
  await shows(page, '#fame tbody td', /^11$/);
  await inspect(page, 'arena-busy');
  await page.getByLabel('Agents only').press('Space');
  await shows(page, '#fame tbody', /^1Ada Agent[^A-Z]*$/);
});
