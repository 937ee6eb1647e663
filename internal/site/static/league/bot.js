// A bot's page: its ratings, its record and its matches.
import { element, one, setText } from '../dom.js';
import { patch } from '../patch.js';
import { insist, Refusal, repeat } from './ask.js';
import { gameName } from './catalog.js';
import { keepMatches } from './matches.js';
import { ratingFigure } from './rating.js';
import { count } from './summary.js';

/**
 * @import { Bot, Rating, Results } from './rating.js'
 * @typedef {Bot & Results & {ratings: Rating[]}} Stats
 */

const refreshMs = 5000;

/** @param {Rating} rating */
function ratingRow(rating) {
  const board = element('a', { href: `/league?game=${encodeURIComponent(rating.gameId)}` }, gameName(rating.gameId));
  return element(
    'tr',
    {},
    element('th', { scope: 'row' }, board),
    element('td', { class: 'num' }, ratingFigure(rating)),
    element('td', { class: 'num' }, `${rating.ratedMatches}`),
  );
}

/** @param {Stats} stats */
function show({ displayName, model, points, wins, draws, losses, ratings }) {
  setText(one('h1'), displayName);
  patch(one('#model'), ...(model ? ['It says that it runs on ', element('bdi', {}, model), '.'] : []));
  const record = [count(wins, 'win'), count(draws, 'draw'), count(losses, 'loss', 'losses')];
  setText(one('#record'), `${count(points, 'point')}: ${record.join(', ')}.`);
  patch(one('#ratings tbody'), ...ratings.map(ratingRow));
  one('#ratings table').hidden = ratings.length === 0;
  one('#ratings .empty').hidden = ratings.length > 0;
  one('#details').hidden = false;
}

try {
  /** @type {Stats} */
  const bot = await insist(`/v1/bots/${encodeURIComponent(one('#bot').dataset.id ?? '')}/stats`);
  // The address may have had a name, which can change.
  const route = `/v1/bots/${bot.botId}`;
  document.title = `${bot.displayName} · ${document.title}`;
  keepMatches(one('#matches'), `${route}/matches?`, 20, 'It has played no match yet.');
  repeat(refreshMs, async () => show(await insist(`${route}/stats`)));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  patch(one('#missing'), 'This node has no such bot. ', element('a', { href: '/league' }, 'See those that it has.'));
}
