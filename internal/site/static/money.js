// Ties a page's money forms, which name their action in data-action, and its data-task buttons to the wallet.
import { element, one } from './dom.js';
import { patch } from './patch.js';
import { plan, post } from './plan.js';
import { Signing } from './signing.js';
import { Wallet } from './wallet.js';

const typingMs = 200;
/** The index shows final blocks, so it trails a receipt by a moment. */
const indexLagMs = [0, 1500, 3000, 6000];

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 */
function fieldsOf(form, submitter) {
  return { action: form.dataset.action, ...Object.fromEntries(new FormData(form, submitter)) };
}

/**
 * Shows under a form what it would do, unless it has been typed in again by the time that is known.
 * @param {HTMLFormElement} form
 */
async function preview(form) {
  const output = form.querySelector('output');
  if (!output) return;
  const fields = fieldsOf(form);
  const typed = String(new FormData(form).get('amount')).trim() !== '';
  /** @type {import('./plan.js').Plan} */
  const { summary = [], refusal } = typed ? await plan(fields).catch((error) => ({ refusal: error.message })) : {};
  if (JSON.stringify(fields) !== JSON.stringify(fieldsOf(form))) return;
  const text = refusal ?? summary[0] ?? '';
  if (output.textContent !== text) output.replaceChildren(element('span', { class: refusal ? 'bad' : '' }, text));
}

/** @param {Wallet} wallet */
async function showAccount(wallet) {
  if (!document.querySelector('#account')) return;
  const { account, chain } = wallet;
  one('#connect').hidden = account !== undefined;
  one('#disconnect').hidden = account === undefined;
  const lookedUp = new URLSearchParams(location.search).get('address')?.trim().toLowerCase();
  const foreign = Boolean(account && lookedUp && !account.endsWith(lookedUp));
  document.body.classList.toggle('foreign', foreign);
  /** @type {Node[]} */
  let parts = [];
  if (foreign) {
    parts = [element('a', { href: '/wallet' }, 'This is not the connected wallet. Show that one.')];
  } else if (account && !(await wallet.isOnChain())) {
    parts = [
      element('span', { class: 'notice warn' }, `Your wallet is on the wrong network: this site is on ${chain.name}.`),
      element('button', { type: 'button', class: 'primary', 'data-task': 'switch' }, 'Switch network'),
    ];
  } else if (account) {
    const { summary = [] } = await plan({ action: 'balances' }, wallet, account);
    parts = summary.map((held) => element('span', { class: 'figure' }, held));
  }
  if (account !== wallet.account) return;
  patch(one('#balances'), ...parts);
  one('#balances').hidden = parts.length === 0;
}

/**
 * @param {() => void} refresh fetches the page again
 * @returns {() => string | undefined} the connected account
 */
export function startMoney(refresh) {
  const { chainId, chainName = '', coin = '', rpc = '' } = one('#signing').dataset;
  const wallet = new Wallet({ id: Number(chainId), name: chainName, coin, rpc }, changed);

  // Balances are a nicety, and whatever ails the wallet is said when it is used.
  const showBalances = () => showAccount(wallet).catch(() => {});
  function changed() {
    refresh();
    showBalances();
  }
  function moved() {
    for (const delay of indexLagMs) setTimeout(changed, delay);
  }

  document.addEventListener('submit', (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !form.dataset.action) return;
    event.preventDefault();
    const fields = fieldsOf(form, event.submitter);
    new Signing(wallet, 'One moment…').run(async (signing) => {
      const done = await signing.transact(fields);
      form.reset();
      preview(form);
      moved();
      return done;
    });
  });

  let typing = 0;
  document.addEventListener('input', ({ target }) => {
    const form = target instanceof HTMLInputElement ? target.form : null;
    clearTimeout(typing);
    if (form) typing = window.setTimeout(preview, typingMs, form);
  });
  document.addEventListener('refreshed', () => {
    // Prizes and refunds arrive unasked, and others' bets change what one that is typed would get.
    showBalances();
    const form = document.querySelector('form#bet');
    if (form instanceof HTMLFormElement) preview(form);
  });

  /** @param {Signing} signing */
  async function drip(signing) {
    const account = await signing.connect();
    signing.say('Waiting for the chain…');
    const { usdc, chess } = await post('/api/dev/faucet', { wallet: account });
    moved();
    const more = BigInt(chess) > 0 ? `, gas and ${BigInt(chess).toLocaleString('en')} $CHESS` : '';
    return `Your wallet has been sent ${usdc.toLocaleString('en')} USDC${more}.`;
  }
  /** @type {Record<string, () => void>} */
  const tasks = {
    connect: () => new Signing(wallet, 'Connect a wallet').run((signing) => signing.connect().then(() => undefined)),
    switch: () => new Signing(wallet, 'Switch network').run((signing) => signing.switchChain().then(() => undefined)),
    drip: () => new Signing(wallet, 'Get play money').run(drip),
    disconnect: () => wallet.disconnect(),
  };
  document.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.task) tasks[target.dataset.task]();
  });
  return () => wallet.account;
}
