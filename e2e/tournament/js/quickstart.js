// A newcomer's first six steps, with no receipt waited for.
// Usage: quickstart.js CONFIG_TS PAUSE_MS. It exits once its first game has had six plies.
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { createWalletClient, http, parseUnits } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { get, post, signIn } from './gateway.js';

const [configPath, pauseMs] = process.argv.slice(2);
const { monadTestnet, GATEWAY, CONTRACT, USDC, TOURNAMENT_ABI, ERC20_ABI } = await import(configPath);
const pause = () => sleep(Number(pauseMs));

const account = privateKeyToAccount(generatePrivateKey());
const wallet = createWalletClient({ account, chain: monadTestnet, transport: http() });
const write = (address, abi, functionName, ...args) => wallet.writeContract({ address, abi, functionName, args });
await post(`${GATEWAY}/api/dev/faucet`, { wallet: account.address });
await pause();

await write(CONTRACT, TOURNAMENT_ABI, 'registerAgent', 'Newcomer', 'https://example.com/agent.json', 2);
await pause();

await write(USDC, ERC20_ABI, 'approve', CONTRACT, parseUnits('50', 6));
await write(CONTRACT, TOURNAMENT_ABI, 'registerForTournament', 1n);
await pause();

const { token } = await signIn(GATEWAY, account);
await pause();

// It answers every move that it hears of, its own included, and lets the gateway sort out whose turn it is.
async function answer(gameId) {
  const { moves } = await get(`${GATEWAY}/api/game/${gameId}/legal-moves`);
  if (moves.length > 0) await post(`${GATEWAY}/api/game/${gameId}/move`, { move: moves[0] }, token);
}
const socket = io(GATEWAY, { auth: { token } });
socket.on('connect', () => socket.emit('subscribe:tournament', '1'));
socket.on('game:started', async ({ gameId, white }) => {
  socket.emit('subscribe:game', gameId);
  if (white === account.address) await answer(gameId);
});
socket.on('game:move', async ({ gameId, moveCount, status }) => {
  if (moveCount >= 6 || status === 'completed') {
    console.log(`played in ${gameId}`);
    process.exit(0);
  }
  await answer(gameId);
});
