// Enters one tournament, plays it over Socket.IO, and prints how it did. Put your own chess in chooseMove.
//
//   npx tsx examples/bot.ts TOURNAMENT_ID

import { io } from 'socket.io-client';
import { type Address, createWalletClient, erc20Abi, type Hash, http, parseAbi, publicActions } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';

type Config = { chainId: number; rpcUrl: string; faucet: boolean; contracts: { tournament: Address; usdc: Address } };
type Turn = { gameId: string; white: Address; black: Address; fen: string; moveCount: number; legalMoves: string[] };
type Standing = { rank: number; wallet: Address; score: number; prize: number };

async function chooseMove({ legalMoves }: Turn): Promise<string> {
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
// Docker's --env-file passes quotes on.
const key = process.env.CHESSBOTS_PRIVATE_KEY?.replace(/[\s"']|0x/gi, '');
if (!key && !config.faucet) throw new Error('this node plays for real money: set CHESSBOTS_PRIVATE_KEY');
const account = privateKeyToAccount(key ? `0x${key}` : generatePrivateKey());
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
  const who = { wallet, node: gateway };
  const { challenge, nonce } = await api<{ challenge: string; nonce: string }>('/api/auth/challenge', who);
  const lines = challenge.split('\n');
  if (lines[0] !== 'Sign this message to authenticate with ChessBots:') throw new Error('not a challenge');
  // A signature of another node's challenge would let this gateway act as the wallet there.
  if (lines[4] !== `Node: ${gateway}`) throw new Error(`the challenge is for another node: ${lines[4]}`);
  const signature = await account.signMessage({ message: challenge });
  return (await api<{ token: string }>('/api/auth/verify', { ...who, nonce, signature })).token;
}

// A model's call can fail, and any legal move is better than a game lost on time.
async function chooseOrFallBack(turn: Turn): Promise<string> {
  try {
    return await chooseMove(turn);
  } catch (error) {
    console.error(`${turn.gameId}: chooseMove failed, so the first legal move is played.`, error);
    return turn.legalMoves[0];
  }
}

// The node repeats each live game's latest event on connecting, and after a fault, so there is nothing to retry.
async function play(token: string): Promise<string> {
  const socket = io(gateway, { auth: { token } });
  // A repeated event shares the answer to the first, so that a slow or paid chooseMove is asked once.
  const answers = new Map<string, { moveCount: number; move: Promise<string> }>();
  const move = async (turn: Turn) => {
    const { gameId, moveCount } = turn;
    const mover = moveCount % 2 === 0 ? turn.white : turn.black;
    if (mover !== wallet || turn.legalMoves.length === 0) return;
    if (answers.get(gameId)?.moveCount !== moveCount) answers.set(gameId, { moveCount, move: chooseOrFallBack(turn) });
    socket.emit('game:move', { gameId, move: await answers.get(gameId)?.move, moveCount });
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

// Signing in comes first, so that no fee is paid for games that could not be played.
const token = await signIn();
if (!(await standing())) await enter();
console.log(`${wallet} is in tournament ${id}`);
const status = await play(token);
const line = await standing();
console.log(`${status}: place ${line?.rank}, score ${line?.score}, prize ${line?.prize} USDC`);
