// What wallets and their owners do between a form and its block.
import assert from 'node:assert/strict';
import { inspect, step } from './rig.js';
import { sees } from './shown.js';
import { concludes, press } from './visitor.js';

const stranger = '0x00000000000000000000000000000000000000AA';

/** Holds back the next request for an account's page, and returns a function that waits for it. */
async function holdPageOf(page, account) {
  let hold;
  const held = new Promise((resolve) => {
    hold = resolve;
  });
  await page.route(new RegExp(`address=${account}`, 'i'), hold, { times: 1 });
  return () => held;
}

/** The wallet is back at its own account before the page of another arrives, which then must not be shown. */
async function dropsLatePage(page, tell, own) {
  const strangersPage = await holdPageOf(page, stranger);
  await tell(stranger);
  const late = await strangersPage();
  const ownPage = await holdPageOf(page, own);
  await tell(own);
  await late.continue();
  // The page asks again only once it has dealt with an answer.
  const next = await ownPage();
  assert.equal(await page.textContent('#owner code'), own);
  await next.continue();
}

/** The page is the wallet page of a visitor that is connected, and has staked nothing. */
export async function walletTrouble(page, visitor) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const form = async (action, amount) => {
    await page.getByLabel('Amount in $CHESS').fill(amount);
    await button(action).click();
  };

  visitor.chainId = 1;
  await sees(page, '#balances', 'wrong network');
  await inspect(page, 'wallet-network');
  await button('Switch network').click();
  await sees(page, '#balances', '10,000 USDC');
  // Money that arrives unasked shows with no reload.
  await step('money arrives');
  await sees(page, '#balances', '10,001 USDC');

  // The second half of a double click lands where Confirm was.
  await form('Stake', '100');
  await button('Confirm').dblclick({ position: { x: 10, y: 10 } });
  await button('Close').dispatchEvent('click', { detail: 2 });
  assert.ok(await page.isVisible('dialog'));
  await concludes(page, 'good', /staked 100/);

  // A transaction is sped up, and another cancelled, whether or not the endpoint shows those that wait.
  for (const stalls of [true, 'unseen']) {
    for (const [changes, tone, said] of [
      [{}, 'good', /1 \$CHESS is back in your wallet/],
      [{ to: visitor.address, data: '0x' }, 'bad', /“Unstake 1 \$CHESS” was cancelled or replaced in your wallet/],
    ]) {
      visitor.stalls = stalls;
      await form('Unstake', '1');
      await press(page, 'Confirm');
      await sees(page, 'dialog .notice', 'Waiting for the chain');
      await visitor.replace(changes);
      await concludes(page, tone, said);
    }
  }
  await sees(page, '#staked', '98 $CHESS');

  // The network changes between the two signatures, and then the account does.
  const once = (change) => async () => {
    visitor.afterSigning = async () => {};
    await change();
  };
  visitor.afterSigning = once(() => Object.assign(visitor, { chainId: 1 }));
  await form('Stake', '2');
  await press(page, 'Confirm');
  await sees(page, 'dialog .notice', 'your wallet has changed its network');
  await press(page, 'Switch network');
  await concludes(page, 'good', /staked 2/);

  const tell = (account) => page.evaluate((account) => window.tellOfAccounts([account]), account);
  visitor.afterSigning = once(() => tell(stranger));
  await form('Stake', '3');
  await press(page, 'Confirm');
  await concludes(
    page,
    'bad',
    /changed its account to 0x0000…00aa\. Go back to .* The approval that you signed stands/,
  );
  await tell(visitor.address);
  await sees(page, '#staked', '100 $CHESS');
  await dropsLatePage(page, tell, visitor.address);

  // A prompt is left unanswered, and the next form has a dialog of its own.
  let refuse;
  visitor.beforeSigning = () => {
    visitor.beforeSigning = async () => {};
    return new Promise((_, reject) => {
      refuse = reject;
    });
  };
  await form('Unstake', '7');
  await press(page, 'Confirm');
  await sees(page, 'dialog .notice', 'Sign in your wallet');
  await page.keyboard.press('Escape');
  await button('Unstake all').click();
  await sees(page, 'dialog .reminder', '“Unstake 7 $CHESS” is still under way');
  await sees(page, 'dialog .steps', 'Unstake 100 $CHESS');
  await inspect(page, 'dialog-reminder');
  await press(page, 'Confirm');
  await concludes(page, 'good', /100 \$CHESS is back/);
  refuse({ code: 4001 });
  await concludes(page, 'bad', /You rejected/);
  assert.equal(await visitor.chess(), 1_000_000n * 10n ** 18n);

  // Another wallet's page has no stake form once it is known to be another's, and refuses one before that.
  await page.goto(`/wallet?address=${stranger}`);
  await sees(page, '#balances', 'This is not the connected wallet');
  assert.ok(await page.isHidden('#stake'));
  await button('Disconnect').click();
  await form('Stake', '1');
  await press(page, 'Connect Test Wallet');
  await concludes(page, 'bad', /This page is about 0x0000…00AA, and your wallet is/i);
}
