// Takes a visitor from a form to a mined transaction. The wallet is asked to sign nothing that the dialog has not shown.
import { Abandoned, Dialog } from './dialog.js';
import { element } from './dom.js';
import { PendingTransaction, tally } from './mining.js';
import { plan, Refusal } from './plan.js';
import { layers, revertData } from './wallet.js';

/** @typedef {import('./plan.js').Fields} Fields */

const waiting = 'Waiting for the chain…';
const noWallet =
  'No wallet was found in this browser. Install one, such as MetaMask or Rabby, or open this page in a wallet app.';

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Refusal) return error.message;
  const causes = layers(error);
  const codes = causes.map((cause) => cause.code);
  if (codes.includes(4001)) return 'You rejected the request in your wallet.';
  if (codes.includes(-32002)) return 'Your wallet is already waiting for an answer: open it to go on.';
  if (causes.some((cause) => /insufficient (funds|balance)/i.test(cause.message))) {
    return 'Your wallet has too little of the network’s coin to pay for gas.';
  }
  return `Your wallet reported: ${String(causes.findLast((cause) => cause.message)?.message ?? error).slice(0, 300)}`;
}

/** @param {string} account */
const short = (account) => `${account.slice(0, 6)}…${account.slice(-4)}`;

/** @type {Map<Signing, string>} What each task that the wallet still has in hand is about. */
const underWay = new Map();

export class Signing {
  #wallet;
  #dialog;

  /**
   * Opens a dialog for one task.
   * @param {import('./wallet.js').Wallet} wallet
   * @param {string} title
   */
  constructor(wallet, title) {
    this.#wallet = wallet;
    const reminders = [...underWay.values()].map(
      (label) => `“${label}” is still under way in your wallet. What you confirm here comes on top of it.`,
    );
    this.#dialog = new Dialog(title, reminders);
  }

  /**
   * A task that returns a sentence has succeeded, and the dialog shows it; one that returns nothing closes the dialog.
   * Once the visitor has confirmed, a closed dialog comes back to say how the task ended.
   * @param {(signing: Signing) => Promise<string | undefined>} task
   */
  async run(task) {
    try {
      const done = await task(this);
      if (!done) return this.#dialog.close();
      this.#dialog.say(done, 'good');
      this.#dialog.open();
    } catch (error) {
      if (error instanceof Abandoned) return;
      this.#dialog.say(explain(error), 'bad');
      if (underWay.has(this)) this.#dialog.open();
    } finally {
      underWay.delete(this);
    }
  }

  /** @param {string} text */
  say(text) {
    this.#dialog.say(text);
  }

  /** Returns the visitor's account, connecting a wallet first if need be. */
  async connect() {
    await this.#wallet.resumed;
    if (!this.#wallet.account) {
      const offers = this.#wallet.offers();
      if (offers.length === 0) throw new Refusal(noWallet);
      this.say('Connecting shows this site your address. It signs nothing.');
      const labels = offers.map(({ info: { name, icon } }) => [
        icon?.startsWith('data:image/') ? element('img', { src: icon, alt: '' }) : '',
        `Connect ${name}`,
      ]);
      const offer = offers[await this.#dialog.choose(...labels)];
      this.say('Answer the request in your wallet.');
      await this.#wallet.connect(offer);
    }
    if (!this.#wallet.account) throw new Refusal('Your wallet gave no account. Unlock it, and try again.');
    return this.#wallet.account;
  }

  async switchChain() {
    this.say('Answer the request in your wallet.');
    await this.#wallet.switchChain();
  }

  /** @param {string} trouble begins the sentence that is shown on another network */
  async #reachChain(trouble) {
    const { id, name } = this.#wallet.chain;
    for (let on = await this.#wallet.chainId(); on !== id; on = await this.#wallet.chainId()) {
      if (underWay.has(this)) this.#dialog.open();
      this.#dialog.say(`${trouble}: it is on chain ${on}, and this site is on ${name}.`, 'warn');
      await this.#dialog.choose(['Switch network']);
      await this.switchChain();
    }
  }

  /**
   * Makes sure that the wallet is as it was when the visitor confirmed.
   * @param {string} account
   */
  async #expectWallet(account) {
    if (this.#wallet.account === account) await this.#reachChain('Your wallet has changed its network');
    const now = this.#wallet.account;
    if (now === account) return;
    const change = now ? `has changed its account to ${short(now)}` : 'has been locked or disconnected';
    throw new Refusal(`Your wallet ${change}. Go back to ${short(account)}, and start again.`);
  }

  /**
   * Shows what a form would do and, once the visitor agrees, does it.
   * @param {Fields} fields
   */
  async transact(fields) {
    await this.#review(fields);
    const account = await this.connect();
    await this.#reachChain('Your wallet is on the wrong network');
    this.say('Checking with the contracts…');
    const { steps = [], done } = await this.#review(fields, account);
    this.say(`Your wallet will ask you to sign ${steps.length > 1 ? 'these two transactions' : 'this transaction'}.`);
    await this.#dialog.choose(['Confirm']);
    underWay.set(this, steps.at(-1)?.label ?? '');
    await this.#expectWallet(account);
    // Time has passed, and an approval would be gas thrown away if the call is now refused.
    await this.#recheck(fields, account);
    for (const [index, step] of steps.entries()) {
      this.#dialog.markStep(index, 'current');
      try {
        await this.#take(step, fields, account);
        this.#dialog.markStep(index, 'done');
      } catch (error) {
        if (error instanceof Abandoned) throw error;
        this.#dialog.markStep(index, '');
        throw new Refusal(explain(error) + (index > 0 ? ' The approval that you signed stands.' : ''));
      }
    }
    return done;
  }

  /**
   * @param {Fields} fields
   * @param {string} [account]
   */
  async #review(fields, account) {
    const made = await plan(fields, this.#wallet, account);
    this.#dialog.show(made.refusal ? { title: made.title } : made);
    if (made.refusal) throw new Refusal(made.refusal);
    return made;
  }

  /**
   * Throws the contracts' refusal in words, if they now have one.
   * @param {Fields} fields
   * @param {string} account
   */
  async #recheck(fields, account) {
    const { refusal } = await plan(fields, this.#wallet, account);
    if (refusal) throw new Refusal(refusal);
  }

  /**
   * @param {import('./plan.js').Step} step
   * @param {Fields} fields
   * @param {string} account
   */
  async #take(step, fields, account) {
    await this.#expectWallet(account);
    const gas = await this.#wallet.gasLimit(account, step).catch(async (error) => {
      if (!revertData(error)) throw error;
      await this.#recheck(fields, account);
      // The endpoint may not have seen the approval's block.
      return this.#wallet.gasLimit(account, step);
    });
    const before = await tally(this.#wallet, account);
    this.say('Sign in your wallet.');
    const sent = await this.#wallet.send(account, step, gas).catch(async (error) => {
      if (revertData(error)) await this.#recheck(fields, account);
      throw error;
    });
    this.say(waiting);
    const { end, hash } = await new PendingTransaction(this.#wallet, account, step, sent, before).outcome(async () => {
      await this.#reachChain('The transaction is sent, and your wallet has changed its network').catch((error) => {
        // A refusal to switch must not be taken for the transaction's failure.
        if (error instanceof Abandoned) throw error;
      });
      this.say(waiting);
    });
    if (end === 'reverted') await this.#recheck(fields, account);
    const failure = {
      mined: '',
      reverted: `Transaction ${hash} failed on chain.`,
      replaced: `“${step.label}” was cancelled or replaced in your wallet, and did not happen.`,
      unknown: `Transaction ${hash} is not mined yet, and still may be. Check your wallet before you try again.`,
    }[end];
    if (failure) throw new Refusal(failure);
  }
}
