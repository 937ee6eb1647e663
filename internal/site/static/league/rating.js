// How the pages show a bot and its rating.
import { element } from '../dom.js';

/**
 * @typedef {{botId?: string, displayName: string, model?: string}} Bot
 * @typedef {Record<'rating' | 'deviation' | 'ratedMatches', number> & {gameId: string, provisional: boolean}} Rating
 * @typedef {Record<'points' | 'wins' | 'draws' | 'losses' | 'bestStreak', number>} Results
 */

/**
 * A bot's name, which leads to its page unless it is the house's.
 * @param {Bot} bot
 */
export function botLink({ botId, displayName }) {
  return botId ? element('a', { href: `/league/bots/${encodeURIComponent(botId)}` }, displayName) : displayName;
}

/** @param {Rating} rating */
export function ratingFigure({ rating, deviation, provisional }) {
  return element(
    'span',
    { class: 'rating' },
    element('strong', {}, `${rating}`),
    element('span', { class: 'muted' }, `\u00a0±\u00a0${deviation}`),
    provisional ? element('span', { class: 'below muted small' }, 'provisional') : '',
  );
}
