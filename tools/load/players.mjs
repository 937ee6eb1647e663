// Players as bot authors write them, on socket.io-client: each holds a socket and, on its turn, plays a random legal
// move at once. It reads a Plan on standard input, prints "measuring" after the warm-up, and then a Tally.
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';

/**
 * @typedef {object} Plan
 * @property {{ wallet: string, token: string, url: string }[]} players
 * @property {number} games how many are played at once; the rest wait for one to end
 * @property {boolean} socketMoves
 * @property {boolean} baseline whether games have to be asked for
 * @property {number} warmUpMs
 * @property {number} measureMs
 */
/** @typedef {{ gameId: string, white: string, black: string, moveCount: number, legalMoves: string[] }} Turn */

const plan = /** @type {Plan} */ (await json(process.stdin));
const agent = new Agent({ keepAlive: true });
/** @type {Map<string, number>} */
const postedAt = new Map();
/** @type {(() => void)[]} */
const waiting = [];
const newTally = () => ({ latenciesMs: /** @type {number[]} */ ([]), refused: 0, fewestGames: plan.games });
let [tally, playing] = [newTally(), 0];

/** @type {(url: string, body?: object, token?: string) => Promise<any>} */
function call(url, body, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    request(url, { agent, headers, method: body ? 'POST' : 'GET' }, (res) => resolve(json(res)))
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

function fill() {
  for (; playing < plan.games && waiting.length > 0; playing++) waiting.shift()?.();
}

/** @param {Plan['players'][number]} player */
function connect({ wallet, token, url }) {
  const socket = io(url, { auth: { token }, transports: ['websocket'], forceNew: true });
  /** @param {Turn} turn */
  const play = async ({ gameId, legalMoves }) => {
    const moves = plan.socketMoves ? legalMoves : (await call(`${url}/api/game/${gameId}/legal-moves`)).moves;
    if (!moves?.length) return;
    postedAt.set(gameId, performance.now());
    const move = moves[Math.floor(Math.random() * moves.length)];
    const sent = plan.socketMoves
      ? socket.emitWithAck('game:move', { gameId, move })
      : call(`${url}/api/game/${gameId}/move`, { move }, token);
    if (!(await sent).success) tally.refused++;
  };
  socket.on('game:started', (turn) => {
    if (turn.white === wallet) waiting.push(() => play(turn));
    fill();
  });
  socket.on('game:move', (turn) => {
    if ((turn.moveCount % 2 ? turn.black : turn.white) !== wallet) return;
    tally.latenciesMs.push(performance.now() - Number(postedAt.get(turn.gameId)));
    play(turn);
  });
  socket.on('game:ended', ({ white, black }) => {
    if (white !== wallet) return;
    playing--;
    fill();
    if (plan.baseline) call(`${url}/bench/start`, { white, black });
    else tally.fewestGames = Math.min(tally.fewestGames, playing);
  });
  return new Promise((resolve) => socket.once('connect', () => resolve(socket)));
}

await Promise.all(plan.players.map(connect));
for (let i = 0; plan.baseline && i < plan.games; i++) {
  const [white, black] = plan.players.slice(2 * i);
  await call(`${white.url}/bench/start`, { white: white.wallet, black: black.wallet });
}
await sleep(plan.warmUpMs);
tally = newTally();
console.log('"measuring"');
await sleep(plan.measureMs);
process.stdout.write(`${JSON.stringify(tally)}\n`, () => process.exit());
