import assert from 'node:assert/strict';
import { browse, inspect, step } from './rig.js';
import { sees } from './shown.js';
import { concludes, newVisitor, press } from './visitor.js';
import { walletTrouble } from './wallet-trouble.js';

async function bet(page, amount) {
  await page.getByRole('radio', { name: 'Draw' }).check();
  await page.getByLabel('Stake in USDC').fill(amount);
  await page.keyboard.press('Enter');
}

await browse(async (open) => {
  const bare = await open('/games/t1-r1-g0');
  await bet(bare, '5');
  await sees(bare, '.summary', 'You bet 5 USDC on a draw');
  await inspect(bare, 'dialog-no-wallet');
  await concludes(bare, 'bad', /No wallet was found/);
  await bet(bare, '1,5');
  await concludes(bare, 'bad', /has a comma/);

  const visitor = await newVisitor(await step('key'));
  visitor.chainId = 1;
  const page = await open('/games/t1-r1-g0', visitor.install);
  await bet(page, '20000');
  await press(page, 'Connect Test Wallet');
  await sees(page, 'dialog .notice', 'wrong network: it is on chain 1, and this site is on chain 31337');
  await inspect(page, 'dialog-network');
  await press(page, 'Switch network');
  await concludes(page, 'bad', /holds 10,000 USDC, and this takes 20,000 USDC/);

  visitor.blocklisted = true;
  await bet(page, '5');
  await concludes(page, 'bad', /USDC will not move this wallet's tokens: .*account is blacklisted/);
  visitor.blocklisted = false;

  // Closing the dialog at the review signs nothing, and leaves the form working.
  await bet(page, '4');
  await sees(page, 'dialog button', 'Confirm');
  await page.keyboard.press('Escape');
  visitor.beforeSigning = () => Promise.reject({ code: 4001, message: 'User rejected the request.' });
  await bet(page, '5');
  await sees(page, '.steps', 'Bet 5 USDC');
  await press(page, 'Confirm');
  await concludes(page, 'bad', /^You rejected the request in your wallet\.$/);
  assert.equal(visitor.signed.length, 0);

  // The pool closes while the wallet has the approval open.
  visitor.beforeSigning = () => step('close bets');
  await bet(page, '5');
  await press(page, 'Confirm');
  await concludes(page, 'bad', /^Betting on .* is closed\. The approval that you signed stands\.$/);
  assert.equal(await visitor.usdc(), 10_000_000_000n);
  assert.equal(await visitor.allowance(visitor.contracts.betting), 5_000_000n);
  await sees(bare, '#pool', 'Betting is closed');
  assert.equal(await bare.locator('#bet').count(), 0);
  await bare.close();

  visitor.beforeSigning = async () => {};
  await page.goto('/wallet');
  await walletTrouble(page, visitor);
});
