// A browser wallet for tests. It announces itself through EIP-6963, and signs with a key of its own on the node's chain.
import { createWalletClient, decodeFunctionData, erc20Abi, http, publicActions } from 'viem';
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
  const detail = { info: { name: 'Test Wallet', rdns: 'org.example.wallet', uuid: crypto.randomUUID() }, provider };
  const tell = () => window.dispatchEvent(new CustomEvent('eip6963:announceProvider', { detail }));
  window.addEventListener('eip6963:requestProvider', tell);
}

/** The wallet's `chainId` and `beforeSigning` may be changed, and `signed` lists what it has sent. */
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
        const result = await chain.sendTransaction({ to, data, gas: BigInt(gas), chain: null });
        visitor.signed.push({ to, data, spareGas: BigInt(gas) - (await mined(result)).gasUsed });
        return { result };
      }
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
}
