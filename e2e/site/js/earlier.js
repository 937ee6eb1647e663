import assert from 'node:assert/strict';
import { browse, inspect, step, url } from './rig.js';
import { sees } from './shown.js';
import { concludes, newVisitor, press } from './visitor.js';

await browse(async (open) => {
  const { previous } = await (await fetch(`${url}/api/config`)).json();
  const event = await open('/tournaments/1');
  await sees(event, '#earlier', 'earlier contracts');
  await sees(event, '#ties', 'then by who entered first');
  await sees(event, '#records pre', previous.tournament);
  assert.equal(await event.locator('#podium b').count(), 3);
  await inspect(event, 'tournament-earlier');
  await event.close();

  const claimed = [];
  for (const key of await step('keys')) {
    const visitor = await newVisitor(key);
    const path = `/wallet?address=${visitor.address}`;
    const owed = (await (await fetch(url + path)).text()).match(/id="(winnings-t1-|referrals-)[^"]*/)?.[0].slice(4);
    if (!owed) continue;
    const page = await open(path, visitor.install);
    const [claim, before] = [page.locator(`#${owed} button`), await visitor.usdc()];
    const amount = Number((await claim.textContent()).match(/[\d.]+/));
    await claim.click();
    await press(page, 'Connect Test Wallet');
    await press(page, 'Confirm');
    await concludes(page, 'good', /You have claimed/);
    await claim.waitFor({ state: 'detached' });
    assert.equal((await visitor.usdc()) - before, BigInt(Math.round(amount * 1e6)));
    claimed.push(visitor.signed[0].to);
    await page.close();
  }
  assert.deepEqual(new Set(claimed), new Set([previous.tournament.toLowerCase(), previous.betting.toLowerCase()]));
});
