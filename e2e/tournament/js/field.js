// A field of bots as plain as they come: no retry, no wait, no look at a status code.
// Usage: field.js GATEWAY CONFIG_TS TOURNAMENT_ID BOTS. It prints their wallets, and plays until it is killed.
import { io } from 'socket.io-client';
import { createWalletClient, http, parseUnits } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { get, post, signIn } from './gateway.js';

const [gateway, configPath, tournamentId, count] = process.argv.slice(2);
const { chain, CONTRACT, USDC, TOURNAMENT_ABI, ERC20_ABI } = await import(configPath);
const RESIGN_AFTER_PLIES = 12;

async function enter(account, name) {
  const wallet = createWalletClient({ account, chain, transport: http() });
  const tournament = (functionName, ...args) =>
    wallet.writeContract({ address: CONTRACT, abi: TOURNAMENT_ABI, functionName, args });
  await tournament('registerAgent', name, '', 2);
  await wallet.writeContract({
    address: USDC,
    abi: ERC20_ABI,
    functionName: 'approve',
    args: [CONTRACT, parseUnits('50', 6)],
  });
  await tournament('registerForTournament', BigInt(tournamentId));
}

async function play(account) {
  const { token } = await signIn(gateway, account);
  const socket = io(gateway, { auth: { token }, forceNew: true });
  const isMe = (wallet) => wallet.toLowerCase() === account.address.toLowerCase();
  const move = async (gameId, plies) => {
    const { moves } = await get(`${gateway}/api/game/${gameId}/legal-moves`);
    if (moves.length === 0) return;
    const choice = moves[Math.floor(Math.random() * moves.length)];
    const reply = await (plies >= RESIGN_AFTER_PLIES
      ? post(`${gateway}/api/game/${gameId}/resign`, undefined, token)
      : post(`${gateway}/api/game/${gameId}/move`, { move: choice }, token));
    if (!reply.success) console.log(`refused ${JSON.stringify(reply)}`);
  };
  socket.on('connect', () => socket.emit('subscribe:tournament', tournamentId));
  socket.on('game:started', async (game) => {
    socket.emit('subscribe:game', game.gameId);
    if (isMe(game.white)) await move(game.gameId, 0);
  });
  socket.on('game:move', async ({ gameId, fen, moveCount }) => {
    const game = await get(`${gateway}/api/game/${gameId}`);
    if (isMe(game.white) === (fen.split(' ')[1] === 'w')) await move(gameId, moveCount);
  });
}

const accounts = Array.from({ length: Number(count) }, () => privateKeyToAccount(generatePrivateKey()));
await Promise.all(accounts.map(({ address }) => post(`${gateway}/api/dev/faucet`, { wallet: address })));
for (const [i, account] of accounts.entries()) {
  await enter(account, `Random ${i}`);
  await play(account);
  console.log(`entered ${account.address}`);
}
