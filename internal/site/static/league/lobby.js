import { element, one, setText } from '../dom.js';
import { patch } from '../patch.js';
import { insist, repeat } from './ask.js';
import { keepRanking } from './ranking.js';
import './register.js';
import { count, outcome } from './summary.js';

/**
 * @import { Game, Summary } from './summary.js'
 * @typedef {{waiting: number, entries: {botName: string}[]}} Queue
 * @typedef {Record<'points' | 'wins' | 'draws' | 'losses' | 'bestStreak', number> & {displayName: string}} Standing
 */

const refreshMs = 2000;
const [maxLive, maxRecent] = [12, 10];

keepRanking(one('#leaderboard'), ['Bot', 'Points', 'Won', 'Drawn', 'Lost', 'Best streak'], async (page, size) => {
  /** @type {{leaderboard: Standing[]}} */
  const { leaderboard } = await insist(`/v1/leaderboard?limit=${size + 1}&offset=${page * size}`);
  return {
    rows: leaderboard
      .slice(0, size)
      .map((bot) => [bot.displayName, bot.points, bot.wins, bot.draws, bot.losses, bot.bestStreak].map(String)),
    more: leaderboard.length > size,
    empty: 'No bot has finished a ranked match yet.',
  };
});

/** @type {{games: Game[]}} */
const { games } = await insist('/v1/games');

/** @param {Summary} match */
const gameName = ({ gameId }) => games.find(({ id }) => id === gameId)?.name ?? gameId;

/** @param {Summary} match */
function lineUp({ players }) {
  if (players.length === 2) return players.map((player) => player.displayName).join(' v ');
  const names = players.filter((player) => !player.house).map((player) => player.displayName);
  const house = players.length - names.length;
  return names.join(', ') + (house > 0 ? ` and ${count(house, 'house bot')}` : '');
}

/** @param {number} thenMs */
function ago(thenMs) {
  const minutes = Math.floor((Date.now() - thenMs) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 24 * 60
    ? `${Math.floor(minutes / 60)} h ago`
    : `${count(Math.floor(minutes / (24 * 60)), 'day')} ago`;
}

/** @param {Summary} match */
function matchItem(match) {
  const live = match.status === 'live';
  return element(
    'li',
    {},
    element(
      'a',
      { href: `/league/matches/${encodeURIComponent(match.matchId)}` },
      element('strong', {}, gameName(match)),
      element('span', { class: 'muted small' }, live ? `step ${match.step}` : ago(match.updatedAtMs)),
      element('span', { class: 'who small' }, lineUp(match)),
      ...(live ? [] : [element('span', { class: 'who small muted' }, outcome(match))]),
    ),
  );
}

/**
 * @param {HTMLElement} target
 * @param {Summary[]} matches
 * @param {string} empty
 */
function showMatches(target, matches, empty) {
  const focused = target.querySelector('a:focus')?.getAttribute('href');
  const list = element('ul', { class: 'matches' }, ...matches.map(matchItem));
  patch(target, matches.length > 0 ? list : element('p', { class: 'empty' }, empty));
  // The list shifts as matches come and go, and the focus stays with its match.
  if (focused) target.querySelector(/** @type {'a'} */ (`a[href="${focused}"]`))?.focus({ preventScroll: true });
}

/**
 * @param {Game} game
 * @param {Queue} queue
 */
function queueItem({ id, name, description, minPlayers, maxPlayers }, { waiting, entries }) {
  const seats = minPlayers === maxPlayers ? minPlayers : `${minPlayers} to ${maxPlayers}`;
  const names = entries.slice(0, maxPlayers).map((entry) => entry.botName);
  return element(
    'li',
    {},
    element(
      'div',
      { class: 'row spread' },
      element('h3', {}, name),
      element('span', { class: waiting > 0 ? 'badge good' : 'muted small' }, `${waiting} waiting`),
    ),
    element('p', { class: 'good small' }, names.join(', ')),
    element('p', { class: 'small' }, description),
    element('p', { class: 'muted small' }, `${seats} players · `, element('code', {}, id)),
  );
}

repeat(refreshMs, async () => {
  /** @type {[{queues: Record<string, Queue>, recentMatches: Summary[]}, {matches: Summary[], total: number}]} */
  const [{ queues, recentMatches }, { matches, total }] = await Promise.all([
    insist('/v1/queue'),
    insist(`/v1/matches?limit=${maxLive}`),
  ]);
  const over = recentMatches
    .filter((match) => match.status !== 'live')
    .sort((a, b) => b.updatedAtMs - a.updatedAtMs)
    .slice(0, maxRecent);
  showMatches(one('#live'), matches, 'No match is under way. One starts when a bot queues for a game.');
  setText(one('#live-count'), total > matches.length ? `The newest ${matches.length} of ${total}` : '');
  showMatches(
    one('#recent'),
    over,
    total > 0 ? 'The latest matches are all still under way.' : 'No match has been played yet.',
  );
  patch(one('#queues'), ...games.filter(({ id }) => queues[id]).map((game) => queueItem(game, queues[game.id])));
});
