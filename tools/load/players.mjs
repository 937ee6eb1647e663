// Players as bot authors write them, on socket.io-client: each holds a socket and, on its turn, plays a random legal
// move at once. It reads a Plan from a line of standard input, and prints "ready". Each further line is a number of
// milliseconds to play for, after which it prints a Tally.
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';

/**
 * @typedef {object} Plan
 * @property {{ wallet: string, token: string, url: string }[]} players
 * @property {number} games how many are played at once; the rest wait for one to end
 * @property {boolean} socketMoves
 * @property {boolean} baseline whether games have to be asked for
 * @property {Record<string, string> | null} nodes where a load balancer would send each name, for players who ask by it
 */
/** @typedef {{ gameId: string, white: string, black: string, moveCount: number, legalMoves: string[] }} Turn */

const lines = createInterface(process.stdin)[Symbol.asyncIterator]();
const plan = /** @type {Plan} */ (JSON.parse((await lines.next()).value));
const agent = new Agent({ keepAlive: true });
/** @type {Map<string, number>} */
const postedAt = new Map();
/** @type {(() => void)[]} */
const waiting = [];
/** @type {(() => void)[] | undefined} the moves that are held back, during a pause */
let held = [];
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
function join({ wallet, token, url }) {
  /** @type {import('socket.io-client').Socket} */
  let socket;
  /** @type {Map<string, number>} how far each game has been heard, since a new socket hears of them again */
  const heard = new Map();
  /** @type {(gameId: string, moveCount: number) => boolean} */
  const isNews = (gameId, moveCount) => moveCount > (heard.get(gameId) ?? -1) && !!heard.set(gameId, moveCount);

  /** @param {Turn} turn */
  async function play(turn) {
    if (held) return void held.push(() => play(turn));
    const { gameId, legalMoves } = turn;
    const moves = plan.socketMoves ? legalMoves : (await call(`${url}/api/game/${gameId}/legal-moves`)).moves;
    if (!moves?.length) return;
    postedAt.set(gameId, performance.now());
    const move = moves[Math.floor(Math.random() * moves.length)];
    const { success, node } = await (plan.socketMoves
      ? socket.emitWithAck('game:move', { gameId, move })
      : call(`${url}/api/game/${gameId}/move`, { move }, token));
    if (!success) tally.refused++;
    if (plan.nodes && node && plan.nodes[node] !== url) await moveTo(plan.nodes[node]);
  }

  /** @param {string} host */
  async function moveTo(host) {
    const old = socket;
    url = host;
    await connect();
    // A game's end may still be on its way.
    await sleep(1000);
    old.close();
  }

  function connect() {
    socket = io(url, { auth: { token }, transports: ['websocket'], forceNew: true });
    socket.on('game:started', (turn) => {
      if (turn.white === wallet && isNews(turn.gameId, 0)) waiting.push(() => play(turn));
      fill();
    });
    socket.on('game:move', (turn) => {
      if ((turn.moveCount % 2 ? turn.black : turn.white) !== wallet || !isNews(turn.gameId, turn.moveCount)) return;
      tally.latenciesMs.push(performance.now() - Number(postedAt.get(turn.gameId)));
      play(turn);
    });
    socket.on('game:ended', ({ gameId, white, black }) => {
      if (white !== wallet || !isNews(gameId, Infinity)) return;
      playing--;
      fill();
      if (plan.baseline) call(`${url}/bench/start`, { white, black });
      else tally.fewestGames = Math.min(tally.fewestGames, playing);
    });
    return new Promise((resolve) => socket.once('connect', () => resolve(socket)));
  }
  return connect();
}

await Promise.all(plan.players.map(join));
for (let i = 0; plan.baseline && i < plan.games; i++) {
  const [white, black] = plan.players.slice(2 * i);
  await call(`${white.url}/bench/start`, { white: white.wallet, black: black.wallet });
}
console.log('"ready"');
for await (const milliseconds of lines) {
  const moves = held;
  [tally, held] = [newTally(), undefined];
  for (const move of moves) move();
  await sleep(Number(milliseconds));
  held = [];
  console.log(JSON.stringify(tally));
}
process.exit();
