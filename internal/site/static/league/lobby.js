import { element, one } from '../dom.js';
import { patch } from '../patch.js';
import { insist, repeat } from './ask.js';
import './boards.js';
import { games } from './catalog.js';
import { keepMatches } from './matches.js';

/**
 * @import { Game } from './summary.js'
 * @typedef {{waiting: number, entries: {botName: string}[]}} Queue
 */

const refreshMs = 2000;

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

keepMatches(one('#live'), '/v1/matches?', 12, 'No match is under way. One starts when a bot queues for a game.');
keepMatches(one('#recent'), '/v1/matches?status=ended&', 10, 'No match has ended yet.');

repeat(refreshMs, async () => {
  /** @type {{queues: Record<string, Queue>}} */
  const { queues } = await insist('/v1/queue');
  patch(one('#queues'), ...games.filter(({ id }) => queues[id]).map((game) => queueItem(game, queues[game.id])));
});
