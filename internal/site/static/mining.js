// Follows a transaction to its block. A wallet that speeds one up, or cancels it, sends another with the same nonce
// and tells nobody, so the account's mined transactions are watched as well as the hash.

/**
 * @typedef {import('./wallet.js').Wallet} Wallet
 * @typedef {import('./wallet.js').Call} Call
 * @typedef {{ hash: string, from: string, to: string | null, input: string, nonce: string }} Transaction
 * @typedef {{ block: number, count: number }} Tally How many transactions an account had sent, as of a block.
 * @typedef {{ end: 'mined' | 'reverted' | 'replaced' | 'unknown', hash: string }} Outcome
 */
import { hex } from './wallet.js';

const pollMs = 500;
const patienceMs = 180_000;

/**
 * @param {Wallet} wallet
 * @param {string} account
 * @returns {Promise<Tally>}
 */
export async function tally(wallet, account) {
  const block = Number(await wallet.request('eth_blockNumber'));
  return { block, count: Number(await wallet.request('eth_getTransactionCount', account, hex(block))) };
}

/**
 * Lists what an account sent between two tallies.
 * @param {Wallet} wallet
 * @param {string} account
 * @param {Tally} before
 * @param {Tally} after
 */
async function sentBetween(wallet, account, before, after) {
  /** @type {Transaction[]} */
  const sent = [];
  for (let block = after.block; block > before.block && sent.length < after.count - before.count; block--) {
    /** @type {{ transactions: Transaction[] }} */
    const { transactions } = await wallet.request('eth_getBlockByNumber', hex(block), true);
    sent.push(...transactions.filter(({ from }) => from.toLowerCase() === account));
  }
  return sent;
}

export class PendingTransaction {
  #wallet;
  #account;
  #call;
  #hash;
  #tally;
  /** @type {string | undefined} Some endpoints do not tell of a transaction until it is mined. */
  #nonce;

  /**
   * @param {Wallet} wallet
   * @param {string} account
   * @param {Call} call
   * @param {string} hash
   * @param {Tally} before was taken before the transaction was sent
   */
  constructor(wallet, account, call, hash, before) {
    this.#wallet = wallet;
    this.#account = account;
    this.#call = call;
    this.#hash = hash;
    this.#tally = before;
  }

  /**
   * Waits through any fault of the endpoint.
   * @param {() => Promise<void>} reachChain brings back a wallet that has left for another network
   * @returns {Promise<Outcome>}
   */
  async outcome(reachChain) {
    for (const limit = performance.now() + patienceMs; performance.now() < limit; ) {
      if (!(await this.#wallet.isOnChain().catch(() => true))) await reachChain();
      const end = await this.#check().catch(() => undefined);
      if (end) return { end, hash: this.#hash };
      await new Promise((resolve) => setTimeout(resolve, pollMs));
    }
    return { end: 'unknown', hash: this.#hash };
  }

  /** @returns {Promise<Outcome['end'] | undefined>} */
  async #check() {
    const receipt = await this.#wallet.request('eth_getTransactionReceipt', this.#hash);
    if (receipt) return Number(receipt.status) === 1 ? 'mined' : 'reverted';
    this.#nonce ??= (await this.#wallet.request('eth_getTransactionByHash', this.#hash))?.nonce;
    const now = await tally(this.#wallet, this.#account);
    const sent = await sentBetween(this.#wallet, this.#account, this.#tally, now);
    // The endpoint may answer from a backend that lags, and the wallet may have changed its network meanwhile.
    if (now.block > this.#tally.block && (await this.#wallet.isOnChain())) this.#tally = now;
    const successor = sent.find((transaction) => this.#takesPlace(transaction));
    if (!successor) return undefined;
    if (!this.#makesCall(successor)) return 'replaced';
    this.#hash = successor.hash;
    return undefined;
  }

  /** @param {Transaction} transaction */
  #takesPlace(transaction) {
    if (this.#nonce !== undefined) return Number(transaction.nonce) === Number(this.#nonce);
    const cancels = transaction.to?.toLowerCase() === this.#account && transaction.input === '0x';
    return cancels || this.#makesCall(transaction);
  }

  /** @param {Transaction} transaction */
  #makesCall({ to, input }) {
    return to?.toLowerCase() === this.#call.to.toLowerCase() && input === this.#call.data;
  }
}
