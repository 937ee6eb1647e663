// The dialog that takes a visitor from a form to a mined transaction. The wallet is asked to sign nothing that the
// dialog has not shown.
import { element, one } from './dom.js';
import { plan, Refusal } from './plan.js';
import { layers, revertData } from './wallet.js';

/** @typedef {import('./plan.js').Plan} Plan */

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

export class Signing {
  #dialog = /** @type {HTMLDialogElement} */ (one('#signing'));
  #task = Promise.resolve();
  /** Ends the newest task at its next choice. An older one, whose signal is #signal, may have to end first. */
  #abandon = new AbortController();
  #signal = this.#abandon.signal;
  /** Set once the visitor has confirmed, after which the task is seen through, even with its dialog closed. */
  #committed = false;
  #wallet;

  /** @param {import('./wallet.js').Wallet} wallet */
  constructor(wallet) {
    this.#wallet = wallet;
    this.#part('.close').onclick = () => this.#dialog.close();
    this.#dialog.onclose = () => this.#dialog.open || this.#committed || this.#abandon.abort();
  }

  /** @param {string} selector */
  #part(selector) {
    return one(selector, this.#dialog);
  }

  /**
   * @param {string} text
   * @param {'' | 'good' | 'bad' | 'warn'} [tone]
   */
  say(text, tone = '') {
    const notice = this.#part('.notice');
    notice.className = `notice ${tone}`;
    notice.textContent = text;
  }

  /** @param {Plan} shown */
  #show({ title, summary = [], steps = [] }) {
    this.#part('h2').textContent = title ?? '';
    this.#part('.summary').replaceChildren(...summary.map((line) => element('p', {}, line)));
    /** @param {string} address */
    const to = (address) =>
      element('small', { title: address }, `Contract ${address.slice(0, 8)}…${address.slice(-6)}`);
    this.#part('.steps').replaceChildren(...steps.map((step) => element('li', {}, step.label, to(step.to))));
  }

  /**
   * Offers buttons, and waits for one.
   * @param {(Node | string)[][]} labels
   * @returns {Promise<number>}
   */
  #choose(...labels) {
    const signal = this.#signal;
    signal.throwIfAborted();
    const choices = this.#part('.choices');
    return new Promise((resolve, reject) => {
      signal.onabort = reject;
      const buttons = labels.map((label) => element('button', { type: 'button', class: 'primary' }, ...label));
      for (const [index, button] of buttons.entries()) {
        button.onclick = () => {
          this.#part('.close').focus();
          choices.replaceChildren();
          resolve(index);
        };
      }
      choices.replaceChildren(...buttons);
      buttons[0].focus();
    });
  }

  /**
   * Opens the dialog for a task, in place of any that is not confirmed yet. A task that returns a sentence has
   * succeeded, and the dialog shows it; one that returns nothing closes the dialog.
   * @param {string} title
   * @param {() => Promise<string | undefined>} task
   */
  run(title, task) {
    this.#dialog.showModal();
    if (this.#committed) return;
    this.#abandon.abort();
    const abandon = new AbortController();
    this.#abandon = abandon;
    this.#task = this.#task.then(async () => {
      this.#signal = abandon.signal;
      this.#show({ title });
      this.#part('.choices').replaceChildren();
      this.say('');
      try {
        const done = await task();
        if (done) this.#conclude(done, 'good');
        else if (!abandon.signal.aborted) this.#dialog.close();
      } catch (error) {
        if (!abandon.signal.aborted) this.#conclude(explain(error), 'bad');
      }
      this.#committed = false;
    });
  }

  /**
   * @param {string} text
   * @param {'good' | 'bad'} tone
   */
  #conclude(text, tone) {
    this.say(text, tone);
    this.#dialog.showModal();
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
      const offer = offers[await this.#choose(...labels)];
      this.say('Answer the request in your wallet.');
      await this.#wallet.connect(offer);
    }
    if (!this.#wallet.account) throw new Refusal('Your wallet gave no account. Unlock it, and try again.');
    return this.#wallet.account;
  }

  async #reachChain() {
    const { id, name } = this.#wallet.chain;
    for (let on = await this.#wallet.chainId(); on !== id; on = await this.#wallet.chainId()) {
      this.say(`Your wallet is on the wrong network: it is on chain ${on}, and this site is on ${name}.`, 'warn');
      await this.#choose(['Switch network']);
      await this.#wallet.switchChain();
    }
  }

  /**
   * Shows what a form would do and, once the visitor agrees, does it.
   * @param {import('./plan.js').Fields} fields
   */
  async transact(fields) {
    await this.#review(fields);
    const account = await this.connect();
    await this.#reachChain();
    this.say('Checking with the contracts…');
    const { steps = [], done } = await this.#review(fields, account);
    this.say(`Your wallet will ask you to sign ${steps.length > 1 ? 'these two transactions' : 'this transaction'}.`);
    await this.#choose(['Confirm']);
    this.#committed = true;
    if ((await this.#wallet.chainId()) !== this.#wallet.chain.id || this.#wallet.account !== account) {
      throw new Refusal('Your wallet has changed its account or its network. Start again.');
    }
    // Time has passed, and an approval would be gas thrown away if the call is now refused.
    await this.#recheck(fields, account);
    for (const [index, step] of steps.entries()) {
      const line = this.#part('.steps').children[index];
      line.className = 'current';
      try {
        await this.#take(step, fields, account);
        line.className = 'done';
      } catch (error) {
        line.className = '';
        throw new Refusal(explain(error) + (index > 0 ? ' The approval that you signed stands.' : ''));
      }
    }
    return done;
  }

  /**
   * @param {import('./plan.js').Fields} fields
   * @param {string} [account]
   */
  async #review(fields, account) {
    const made = await plan(fields, this.#wallet, account);
    this.#show(made.refusal ? { title: made.title } : made);
    if (made.refusal) throw new Refusal(made.refusal);
    return made;
  }

  /**
   * Throws the contracts' refusal in words, if they now have one.
   * @param {import('./plan.js').Fields} fields
   * @param {string} account
   */
  async #recheck(fields, account) {
    const { refusal } = await plan(fields, this.#wallet, account);
    if (refusal) throw new Refusal(refusal);
  }

  /**
   * @param {import('./plan.js').Step} step
   * @param {import('./plan.js').Fields} fields
   * @param {string} account
   */
  async #take(step, fields, account) {
    const gas = await this.#wallet.gasLimit(account, step).catch(async (error) => {
      if (!revertData(error)) throw error;
      await this.#recheck(fields, account);
      // The endpoint may not have seen the approval's block.
      return this.#wallet.gasLimit(account, step);
    });
    this.say('Sign in your wallet.');
    const hash = await this.#wallet.send(account, step, gas).catch(async (error) => {
      if (revertData(error)) await this.#recheck(fields, account);
      throw error;
    });
    this.say('Waiting for the chain…');
    const outcome = await this.#wallet.outcome(hash);
    if (outcome === 'unknown') {
      throw new Refusal(
        `Transaction ${hash} is not mined yet, and still may be. Check your wallet before you try again.`,
      );
    }
    if (outcome === 'reverted') {
      await this.#recheck(fields, account);
      throw new Refusal(`Transaction ${hash} failed on chain.`);
    }
  }
}
