// One visitor's whole day, by keyboard.
import assert from 'node:assert/strict';
import { browse, inspect, step } from './rig.js';
import { sees } from './shown.js';
import { concludes, newVisitor, press } from './visitor.js';

await browse(async (open) => {
  const visitor = await newVisitor();
  const { betting, tournament, staking } = visitor.contracts;
  const page = await open('/wallet', visitor.install);
  const button = (name) => page.getByRole('button', { name, exact: true }).press('Enter');
  const confirm = async (done) => {
    await press(page, 'Confirm');
    await concludes(page, 'good', done);
  };

  await button('Get play money');
  await press(page, 'Connect Test Wallet');
  await concludes(page, 'good', /10,000 USDC/);
  await sees(page, '#balances', '10,000 USDC');

  const [whiteWallet, white, black] = await step('players');
  await page.goto('/tournaments/1');
  await sees(page, '#boards', 'Betting is open');
  await inspect(page, 'tournament-betting');
  await page.locator('#t1-r1-g0').press('Enter');
  await sees(page, '.outcome:last-of-type', black);
  await page.getByRole('radio', { name: 'White' }).press('Space');
  await page.keyboard.press('Tab');
  await page.keyboard.type(' 12.50 usdc');
  await sees(page, '.preview', 'you get 12.50 USDC');
  await step('rival bets');
  await sees(page, '.preview', 'you get 109.50 USDC');
  await inspect(page, 'game-betting');
  await page.keyboard.press('Enter');
  await sees(page, '.steps', 'Approve exactly 12.50 USDC');
  await sees(page, '.summary', "Neither player signs its moves, so the result rests on the operator's word");
  await inspect(page, 'dialog-review');
  assert.equal(visitor.signed.length, 0);
  await confirm(/bet of 12.50 USDC on .+ \(White\) is placed/);
  await sees(page, '#own-bet', `on ${white} (White), and get 109.50 if you are right`);
  assert.equal(await visitor.usdc(), 9_987_500_000n);

  await page.goto('/wallet');
  await sees(page, '#bets', '109.50');
  await page.getByLabel('Amount in $CHESS').fill('120000.5');
  await button('Stake');
  await sees(page, '.summary', 'takes 8% off');
  await confirm(/staked 120,000.50/);
  await sees(page, '#staking tr[aria-current]', '8%');
  await page.getByLabel('Amount in $CHESS').fill('70000.5');
  await button('Unstake');
  await confirm(/back in your wallet/);
  await sees(page, '#staked', '5% off');
  assert.equal(await visitor.chess(), 950_000n * 10n ** 18n);

  await step('close bets');
  await step('white wins');
  await sees(page, '#bets', /Not final|Won/);
  await step('a minute passes');
  await sees(page, '#claims', 'Winning bet on t1-r1-g0');
  await inspect(page, 'wallet');

  // A winner who is not connected is shown the way.
  await button('Disconnect');
  await page.goto('/games/t1-r1-g0');
  await button('Did you bet? Connect to claim');
  await press(page, 'Connect Test Wallet');
  await sees(page, '#claim', 'Claim 109.50 USDC');
  await page.goto(`/agents/${whiteWallet}`);
  await sees(page, '#games tr:has(.won.uncounted)', 'Counts when the tournament ends');
  await sees(page, '.figures', '0 · 0 · 0');
  await page.goto(`/wallet?address=${await step('rival')}`);
  await sees(page, '#bet-t1-r1-g0', `On ${black} (Black)`);
  await sees(page, '#bet-t1-r1-g0', 'Lost');

  await page.goto('/wallet');
  await button('Claim 109.50 USDC');
  await confirm(/claimed 109.50 USDC/);
  await sees(page, '#claims', 'Nothing is waiting');
  await sees(page, '#bet-t1-r1-g0', /Won 109.50\s*paid/);
  assert.equal(await visitor.usdc(), 10_097_000_000n);
  await page.goto('/games/t1-r1-g0');
  await sees(page, '#own-bet', 'have been paid 109.50');
  await inspect(page, 'game-settled');

  await page.goto('/tournaments/1');
  await page.getByText('Sponsor this tournament').press('Enter');
  for (const text of ['<b>Acme</b> & Co', 'https://example.org/?a=1&b="2"', '1000']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(text);
  }
  await sees(page, '.preview', '900 goes to the prizes');
  await inspect(page, 'tournament-sponsoring');
  await page.keyboard.press('Enter');
  await confirm(/added 900 USDC/);
  await sees(page, '#sponsor .name', '<b>Acme</b> & Co');
  assert.equal(await page.getAttribute('#sponsor a', 'href'), 'https://example.org/?a=1&b=%222%22');
  await step('finish');
  await sees(page, '#podium', '1,890 USDC');

  await page.goto('/wallet');
  await page.locator('#disconnect').waitFor();
  await button('Run the buyback');
  await confirm(/price is recorded/);
  await step('a minute passes');
  await button('Run the buyback');
  await confirm(/spent 180 USDC/);
  await sees(page, '#buyback', '180 USDC has been spent');

  assert.deepEqual(visitor.approvals(), [
    [betting, 12_500_000n],
    [staking, 1_200_005n * 10n ** 17n],
    [tournament, 1_000_000_000n],
  ]);
  console.log(`gas to spare: ${visitor.signed.map(({ spareGas }) => spareGas).join(', ')}`);
  await button('Disconnect');
  await sees(page, '#account', 'Connect a wallet');
});
