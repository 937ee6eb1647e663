// A browser wallet for tests. It announces itself through EIP-6963, and signs with a key of its own on the node's chain.
import {
  createWalletClient,
  decodeFunctionData,
  encodeErrorResult,
  erc20Abi,
  http,
  keccak256,
  publicActions,
  toFunctionSelector,
} from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { url } from './rig.js';
import { sees } from './shown.js';

function announce() {
  const listeners = [];
  const provider = {
    on: (event, listener) => listeners.push({ event, listener }),
    async request(request) {
      const { result, error, event } = await window.askWallet(request);
      for (const heard of listeners) if (heard.event === event) heard.listener();
      if (error) throw error;
      return result;
    },
  };
  window.tellOfAccounts = (accounts) => {
    for (const heard of listeners) if (heard.event === 'accountsChanged') heard.listener(accounts);
  };
  const detail = { info: { name: 'Test Wallet', rdns: 'org.example.wallet', uuid: crypto.randomUUID() }, provider };
  const tell = () => window.dispatchEvent(new CustomEvent('eip6963:announceProvider', { detail }));
  window.addEventListener('eip6963:requestProvider', tell);
}

const transfer = toFunctionSelector('transfer(address,uint256)');
const blocklisted = encodeErrorResult({
  abi: [{ type: 'error', name: 'Error', inputs: [{ type: 'string' }] }],
  args: ['Blacklistable: account is blacklisted'],
});

/**
 * The wallet's `chainId`, `beforeSigning` and `afterSigning` may be changed, and `signed` lists what it has sent.
 * With `blocklisted`, USDC refuses its transfers as Circle's does. With `stalls`, its next transaction is priced too low
 * to be mined, and stays in `stalled` until `replace` is called; with `stalls: 'unseen'` the endpoint does not show it.
 */
export async function newVisitor(key = generatePrivateKey()) {
  const config = await (await fetch(`${url}/api/config`)).json();
  const account = privateKeyToAccount(key);
  const chain = createWalletClient({ account, transport: http(config.rpcUrl) }).extend(publicActions);
  const known = new Set([1]);
  let connected = false;
  const { usdc, chess } = config.contracts;
  const read = (address, functionName, ...args) =>
    chain.readContract({ address, abi: erc20Abi, functionName, args: [account.address, ...args] });

  const visitor = {
    contracts: config.contracts,
    chainId: config.chainId,
    signed: [],
    beforeSigning: async () => {},
    afterSigning: async () => {},
    address: account.address,
    /** Sends another transaction with the stalled one's nonce. */
    async replace(changes = {}) {
      const { to, data, gas, nonce } = visitor.stalled;
      await mined(await chain.sendTransaction({ to, data, gas, nonce, ...changes, chain: null }));
    },
    usdc: () => read(usdc, 'balanceOf'),
    chess: () => read(chess, 'balanceOf'),
    allowance: (spender) => read(usdc, 'allowance', spender),
    approvals: () =>
      visitor.signed
        .filter(({ to }) => [usdc, chess].some((token) => token.toLowerCase() === to))
        .map(({ data }) => decodeFunctionData({ abi: erc20Abi, data }).args),
    async install(page) {
      await page.exposeFunction('askWallet', (request) => answer(request).catch((error) => ({ error })));
      await page.addInitScript(announce);
    },
  };

  async function answer({ method, params = [] }) {
    switch (method) {
      case 'eth_requestAccounts':
      case 'eth_accounts':
        connected ||= method === 'eth_requestAccounts';
        return { result: connected ? [account.address] : [] };
      case 'eth_chainId':
        return { result: `0x${visitor.chainId.toString(16)}` };
      case 'wallet_addEthereumChain':
      case 'wallet_switchEthereumChain':
        if (params[0].rpcUrls?.[0] === config.rpcUrl) known.add(Number(params[0].chainId));
        if (!known.has(Number(params[0].chainId))) throw { code: 4902, message: 'Unrecognized chain ID' };
        visitor.chainId = Number(params[0].chainId);
        return { result: null, event: 'chainChanged' };
      case 'eth_sendTransaction': {
        const { to, data, gas } = params[0];
        await visitor.beforeSigning(params[0]);
        if (visitor.stalls) return { result: await stall({ to, data, gas: BigInt(gas) }) };
        const result = await chain.sendTransaction({ to, data, gas: BigInt(gas), chain: null });
        visitor.signed.push({ to, data, spareGas: BigInt(gas) - (await mined(result)).gasUsed });
        await visitor.afterSigning();
        return { result };
      }
      case 'eth_getTransactionByHash':
        if (params[0] !== visitor.stalled?.hash) break;
        return { result: visitor.stalled.unseen ? null : { nonce: `0x${visitor.stalled.nonce.toString(16)}` } };
      case 'eth_call':
        if (visitor.blocklisted && params[0].data.startsWith(transfer)) throw { code: 3, data: blocklisted };
    }
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
    const response = await fetch(config.rpcUrl, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const { result, error } = await response.json();
    // Wrapped, as MetaMask does.
    if (error) throw { code: -32603, message: 'Internal JSON-RPC error.', data: error };
    return { result };
  }
  async function stall(call) {
    const nonce = await chain.getTransactionCount(account);
    const hash = keccak256(await account.signTransaction({ ...call, nonce, chainId: config.chainId, gasPrice: 1n }));
    visitor.stalled = { ...call, nonce, hash, unseen: visitor.stalls === 'unseen' };
    visitor.stalls = false;
    return hash;
  }
  const mined = (hash) => chain.waitForTransactionReceipt({ hash, pollingInterval: 100 });
  return visitor;
}

/** Presses Enter on a button of the dialog, which has to have the focus. */
export async function press(page, label) {
  await sees(page, 'dialog button:focus', label);
  await page.keyboard.press('Enter');
}

/** Waits for the dialog's last word, and closes it. */
export async function concludes(page, tone, text) {
  const notice = page.locator('dialog .notice:is(.good, .bad)');
  const said = await notice.textContent();
  if (!said.match(text) || !(await notice.getAttribute('class')).includes(tone)) {
    throw new Error(`the dialog says "${said}", not ${text}`);
  }
  await page.keyboard.press('Escape');
  await notice.waitFor({ state: 'detached' });
}
