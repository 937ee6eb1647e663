import assert from 'node:assert/strict';
import { browse, inspect } from './rig.js';

await browse(async (open) => {
  const page = await open('/nowhere', (page) => page.tolerated.push(/404/));
  assert.equal(await page.textContent('h1'), 'Not found');
  await inspect(page, 'lost');
});
