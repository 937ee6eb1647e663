// Brings a page to life. What it has to follow, it says itself in data-game, data-tournament and data-poll.
import { all, setText, showOffline } from './dom.js';
import { clockText, Game } from './game.js';
import { startMoney } from './money.js';
import { keepFresh } from './refresh.js';
import { Replay } from './replay.js';
import { Spectator } from './socket.js';

const tickMs = 200;

/** @type {Map<string, Game>} */
const games = new Map();
/** @type {Map<HTMLElement, number>} When each countdown ends. */
let countdowns = new Map();
const reached = { socket: true, page: true };
/** @type {() => string | undefined} */
let visitor = () => undefined;

const refresh = keepFresh(
  () => {
    const address = new URL(location.href);
    const account = document.querySelector('[data-personal]') && visitor();
    if (account && !address.searchParams.get('address')) address.searchParams.set('address', account);
    return address;
  },
  (fetched) => {
    setReached('page', fetched);
    if (!fetched) return;
    adopt();
    document.dispatchEvent(new Event('refreshed'));
  },
);

const spectator = new Spectator(
  (name, payload) => {
    if (name.startsWith('game:')) games.get(payload.gameId)?.update(payload);
    if (name !== 'game:move' && name !== 'game:state') refresh();
  },
  (connected) => {
    setReached('socket', connected);
    // Whatever happened before the socket was in is known only to the page.
    if (connected) refresh();
  },
);

/**
 * @param {keyof typeof reached} way
 * @param {boolean} now
 */
function setReached(way, now) {
  reached[way] = now;
  showOffline(!reached.socket || !reached.page);
}

/** Takes up what the page now shows, and lets go of what it no longer does. */
function adopt() {
  for (const [id, game] of games) if (!game.root.isConnected) games.delete(id);
  for (const root of all('[data-game]')) {
    const state = JSON.parse(root.dataset.game ?? '');
    const game = games.get(root.id) ?? new (root.matches('.game') ? Replay : Game)(root, state);
    games.set(root.id, game);
    game.update(state);
  }
  spectator.follow([
    ...all('[data-tournament]').map((part) => `tournament ${part.dataset.tournament}`),
    ...[...games].filter(([, game]) => !game.over).map(([id]) => `game ${id}`),
  ]);
  const now = performance.now();
  countdowns = new Map(
    all('.countdown').map((part) => {
      const [before, end] = [countdowns.get(part) ?? -Infinity, now + 1000 * Number(part.dataset.seconds)];
      // The page counts in whole seconds, and would make a countdown stutter.
      return [part, Math.abs(end - before) < 1500 ? before : end];
    }),
  );
  tick();
}

/** @param {number} seconds */
function timeLeft(seconds) {
  const hours = Math.floor(seconds / 3600);
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  return hours > 0 ? `${hours} h ${Math.floor(seconds / 60) % 60} min` : clockText(seconds);
}

function tick() {
  const now = performance.now();
  // The node's downtime is on nobody's clock.
  if (reached.socket) for (const game of games.values()) game.tick(now);
  for (const [part, end] of countdowns) setText(part, timeLeft(Math.max(0, end - now) / 1000));
}

adopt();
setInterval(tick, tickMs);
if (document.querySelector('#signing')) visitor = startMoney(refresh);
