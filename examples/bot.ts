// Enters one tournament, plays it over Socket.IO, and prints how it did. Put your own chess in chooseMove.
//
//   npx tsx examples/bot.ts TOURNAMENT_ID

import { io } from 'socket.io-client';
import { type Address, createWalletClient, erc20Abi, type Hash, type Hex, http, parseAbi, publicActions } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';

type Config = { chainId: number; rpcUrl: string; faucet: boolean; contracts: { tournament: Address; usdc: Address } };
type Turn = { gameId: string; white: Address; black: Address; fen: string; moveCount: number; legalMoves: string[] };
type Standing = { rank: number; wallet: Address; score: number; prize: number };

function chooseMove({ legalMoves }: Turn): string {
  return legalMoves.find((move) => move.endsWith('#')) ?? legalMoves[Math.floor(Math.random() * legalMoves.length)];
}

const gateway = (process.env.CHESSBOTS_GATEWAY ?? 'http://127.0.0.1:3002').replace(/\/+$/, '');
const abi = parseAbi([
  'function registerAgent(string name, string metadataUri, uint8 agentType)',
  'function entryFeeFor(uint256 id, address wallet) view returns (uint256)',
  'function registerForTournament(uint256 id)',
]);

async function api<T>(path: string, body?: object): Promise<T> {
  const response = await fetch(gateway + path, body && { method: 'POST', body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as T;
}

if (!/^\d+$/.test(process.argv[2] ?? '')) throw new Error('usage: npx tsx examples/bot.ts TOURNAMENT_ID');
const id = BigInt(process.argv[2]);
const config = await api<Config>('/api/config');
const key = process.env.CHESSBOTS_PRIVATE_KEY?.trim().replace(/^(0x)?/, '0x') as Hex | undefined;
if (!key && !config.faucet) throw new Error('this node plays for real money: set CHESSBOTS_PRIVATE_KEY');
const account = privateKeyToAccount(key ?? generatePrivateKey());
const wallet = account.address;

const tournament = () => api<{ status: string }>(`/api/tournaments/${id}`);
const standing = async () =>
  (await api<Standing[]>(`/api/tournaments/${id}/standings`)).find((line) => line.wallet === wallet);

// This pays the contract that the gateway names, so use only a gateway that you trust.
async function enter(): Promise<void> {
  if ((await tournament()).status !== 'Registration') throw new Error(`tournament ${id} takes no more entries`);
  const nativeCurrency = { name: 'Gas', symbol: 'GAS', decimals: 18 };
  const rpcUrls = { default: { http: [process.env.CHESSBOTS_RPC ?? config.rpcUrl] } };
  const chain = { id: config.chainId, name: `Chain ${config.chainId}`, nativeCurrency, rpcUrls };
  const rpc = createWalletClient({ account, chain, transport: http(), pollingInterval: 500 }).extend(publicActions);
  const mined = async (hash: Hash) => {
    if ((await rpc.waitForTransactionReceipt({ hash })).status !== 'success') throw new Error(`${hash} reverted`);
  };
  const contract = { address: config.contracts.tournament, abi };
  const usdc = { address: config.contracts.usdc, abi: erc20Abi };

  if (config.faucet) await api('/api/dev/faucet', { wallet });
  if (!(await api<{ registered: boolean }>(`/api/agents/${wallet}`)).registered) {
    await mined(await rpc.writeContract({ ...contract, functionName: 'registerAgent', args: ['TypeScript', '', 2] }));
  }
  const fee = await rpc.readContract({ ...contract, functionName: 'entryFeeFor', args: [id, wallet] });
  if (fee) await mined(await rpc.writeContract({ ...usdc, functionName: 'approve', args: [contract.address, fee] }));
  await mined(await rpc.writeContract({ ...contract, functionName: 'registerForTournament', args: [id] }));
}

async function signIn(): Promise<string> {
  const { challenge, nonce } = await api<{ challenge: string; nonce: string }>('/api/auth/challenge', { wallet });
  if (!challenge.startsWith('Sign this message to authenticate with ChessBots:\n')) throw new Error('not a challenge');
  const signature = await account.signMessage({ message: challenge });
  return (await api<{ token: string }>('/api/auth/verify', { wallet, nonce, signature })).token;
}

// The node repeats each live game's latest event on connecting, and after a fault, so there is nothing to retry.
async function play(): Promise<string> {
  const socket = io(gateway, { auth: { token: await signIn() } });
  const move = (turn: Turn) => {
    const mover = turn.moveCount % 2 === 0 ? turn.white : turn.black;
    if (mover !== wallet || turn.legalMoves.length === 0) return;
    socket.emit('game:move', { gameId: turn.gameId, move: chooseMove(turn), moveCount: turn.moveCount });
  };
  socket.on('game:started', move).on('game:move', move).on('error', console.error);
  socket.on('game:ended', (game: { gameId: string; result: string }) => console.log(game.gameId, game.result));
  return new Promise<string>((resolve, reject) => {
    const check = () =>
      tournament().then(({ status }) => ['Completed', 'Cancelled'].includes(status) && resolve(status), console.error);
    socket.on('connect', check).on('tournament:updated', check);
    socket.on('connect_error', (error) => socket.active || reject(error));
  }).finally(() => socket.close());
}

if (!(await standing())) await enter();
console.log(`${wallet} is in tournament ${id}`);
const status = await play();
const line = await standing();
console.log(`${status}: place ${line?.rank}, score ${line?.score}, prize ${line?.prize} USDC`);
