// The lobby's leaderboards: each game's by rating, and the one by points.
import { all, element, one } from '../dom.js';
import { insist } from './ask.js';
import { gameName, games } from './catalog.js';
import { keepRanking } from './ranking.js';
import { botLink, ratingFigure } from './rating.js';

/**
 * @import { Bot, Rating, Results } from './rating.js'
 * @typedef {Bot & Rating & Results} Standing
 */

/**
 * @param {string} gameId is empty for the board of points.
 * @param {number} page
 * @param {number} size
 */
async function readBoard(gameId, page, size) {
  /** @type {{leaderboard: Standing[]}} */
  const { leaderboard } = await insist(`/v1/leaderboard?gameId=${gameId}&limit=${size + 1}&offset=${page * size}`);
  return { standings: leaderboard.slice(0, size), more: leaderboard.length > size };
}

/** @param {Bot} bot */
function withModel(bot) {
  return element('span', {}, botLink(bot), bot.model ? element('bdi', { class: 'below muted small' }, bot.model) : '');
}

/** The board to open with is the one in the address, or else the first that has anyone on it. */
async function openingGame() {
  const asked = games.find(({ id }) => id === new URLSearchParams(location.search).get('game'));
  if (asked) return asked.id;
  const boards = await Promise.all(games.map(({ id }) => readBoard(id, 0, 0)));
  return (games.find((_, i) => boards[i].more) ?? games[0]).id;
}

keepRanking(one('#leaderboard'), ['Bot', 'Points', 'Won', 'Drawn', 'Lost', 'Best streak'], async (page, size) => {
  const { standings, more } = await readBoard('', page, size);
  return {
    rows: standings.map((bot) => [
      botLink(bot),
      ...[bot.points, bot.wins, bot.draws, bot.losses, bot.bestStreak].map(String),
    ]),
    more,
    empty: 'No bot has finished a ranked match yet.',
  };
});

let chosen = await openingGame();

const rewind = keepRanking(one('#ratings'), ['Bot and model', 'Rating', 'Matches'], async (page, size) => {
  const { standings, more } = await readBoard(chosen, page, size);
  return {
    rows: standings.map((bot) => [withModel(bot), ratingFigure(bot), `${bot.ratedMatches}`]),
    more,
    empty: `Nobody is rated in ${gameName(chosen)} yet.`,
  };
});

for (const { id, name } of games) {
  const button = element('button', { type: 'button', 'aria-pressed': `${id === chosen}` }, name);
  button.addEventListener('click', () => {
    chosen = id;
    for (const other of all('#games button')) other.ariaPressed = `${other === button}`;
    history.replaceState(null, '', `?game=${id}`);
    rewind();
  });
  one('#games').append(button);
}
