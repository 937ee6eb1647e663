// The visitor's own wallet: found through EIP-6963, and spoken to through EIP-1193.

/**
 * @typedef {object} Provider
 * @property {(request: { method: string, params?: unknown[] }) => Promise<any>} request
 * @property {(event: string, listener: (value: any) => void) => void} [on]
 * @typedef {{ info: { name: string, rdns: string, icon?: string }, provider: Provider }} Offer
 * @typedef {{ id: number, name: string, coin: string, rpc: string }} Chain
 * @typedef {{ to: string, data: string }} Call
 */

const remembered = 'chessbots.wallet';
/** Covers what others do between the estimate and the block, and no more, since Monad charges for the whole limit. */
const gasMargin = 80_000n;

/** @param {number | bigint} n */
export const hex = (n) => `0x${n.toString(16)}`;

/**
 * Lists an error and all that it wraps, since every wallet nests its endpoint's answer differently.
 * @param {any} error
 * @returns {any[]}
 */
export function layers(error, depth = 0) {
  if (!error || typeof error !== 'object' || depth > 4) return [];
  return [error, ...['data', 'originalError', 'cause', 'error'].flatMap((key) => layers(error[key], depth + 1))];
}

/**
 * Returns the data of a contract's refusal, or undefined for any other error.
 * @param {unknown} error
 * @returns {string | undefined}
 */
export function revertData(error) {
  const data = layers(error).find((layer) => /^0x([0-9a-f]{2})+$/i.test(layer.data))?.data;
  return data ?? (layers(error).some((layer) => /revert/i.test(layer.message)) ? '0x' : undefined);
}

/**
 * Storage is a convenience, which a browser may refuse.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export class Wallet {
  /** @type {Map<string, Offer>} */
  #announced = new Map();
  /** @type {Provider | undefined} */
  #provider;
  /** @type {WeakSet<Provider>} */
  #heard = new WeakSet();
  /** @type {string | undefined} */
  account;
  /** Settles once an earlier page's wallet has said whether it is still connected. */
  resumed = Promise.resolve();
  #onChange;

  /**
   * @param {Chain} chain
   * @param {() => void} onChange is called when the account or the network does
   */
  constructor(chain, onChange) {
    this.chain = chain;
    this.#onChange = onChange;
    window.addEventListener('eip6963:announceProvider', (event) => {
      const offer = /** @type {CustomEvent<Offer>} */ (event).detail;
      this.#announced.set(offer.info.rdns, offer);
      this.#resume(offer);
    });
    window.dispatchEvent(new Event('eip6963:requestProvider'));
    if (this.#announced.size === 0) for (const offer of this.offers()) this.#resume(offer);
  }

  /**
   * Lists the browser's wallets. Those inside phone apps often do not announce themselves.
   * @returns {Offer[]}
   */
  offers() {
    const provider = /** @type {{ ethereum?: Provider }} */ (window).ethereum;
    if (this.#announced.size > 0 || !provider) return [...this.#announced.values()];
    return [{ info: { name: 'your wallet', rdns: 'window.ethereum' }, provider }];
  }

  /**
   * Takes up the wallet of an earlier page, without a prompt. One that is locked stays unconnected.
   * @param {Offer} offer
   */
  #resume(offer) {
    if (!this.account && offer.info.rdns === stored((storage) => storage.getItem(remembered))) {
      this.resumed = this.connect(offer, 'eth_accounts').catch(() => {});
    }
  }

  /** @param {Offer} offer */
  async connect({ info, provider }, method = 'eth_requestAccounts') {
    const accounts = await provider.request({ method });
    this.#provider = provider;
    stored((storage) => storage.setItem(remembered, info.rdns));
    if (!this.#heard.has(provider)) {
      this.#heard.add(provider);
      provider.on?.('accountsChanged', (now) => provider === this.#provider && this.#setAccount(now[0]));
      provider.on?.('chainChanged', () => this.#onChange());
    }
    this.#setAccount(accounts[0]);
  }

  disconnect() {
    stored((storage) => storage.removeItem(remembered));
    this.#provider = undefined;
    this.#setAccount(undefined);
  }

  /** @param {string | undefined} account */
  #setAccount(account) {
    this.account = account?.toLowerCase();
    this.#onChange();
  }

  /**
   * @param {string} method
   * @param {unknown[]} params
   */
  request(method, ...params) {
    if (!this.#provider) throw new Error('No wallet is connected.');
    return this.#provider.request({ method, params });
  }

  async chainId() {
    return Number(await this.request('eth_chainId'));
  }

  async isOnChain() {
    return (await this.chainId()) === this.chain.id;
  }

  async switchChain() {
    const { id, name, coin, rpc } = this.chain;
    const chainId = hex(id);
    try {
      await this.request('wallet_switchEthereumChain', { chainId });
    } catch (error) {
      if (!rpc || !layers(error).some((layer) => layer.code === 4902)) throw error;
      const nativeCurrency = { name: coin, symbol: coin, decimals: 18 };
      await this.request('wallet_addEthereumChain', { chainId, chainName: name, rpcUrls: [rpc], nativeCurrency });
    }
  }

  /**
   * Makes a call without sending it. A contract's refusal is an answer too.
   * @param {string} from
   * @param {Call} call
   */
  async read(from, { to, data }) {
    try {
      return { to, data, result: await this.request('eth_call', { from, to, data }, 'latest') };
    } catch (error) {
      const result = revertData(error);
      if (!result) throw error;
      return { to, data, result, reverted: true };
    }
  }

  /**
   * @param {string} from
   * @param {Call} call
   */
  async gasLimit(from, { to, data }) {
    return hex(BigInt(await this.request('eth_estimateGas', { from, to, data })) + gasMargin);
  }

  /**
   * Asks for a signature, and returns the transaction's hash. With the chain's id, a wallet that has changed
   * network meanwhile refuses.
   * @param {string} from
   * @param {Call} call
   * @param {string} gas
   * @returns {Promise<string>}
   */
  send(from, { to, data }, gas) {
    return this.request('eth_sendTransaction', { from, to, data, gas, chainId: hex(this.chain.id) });
  }
}
