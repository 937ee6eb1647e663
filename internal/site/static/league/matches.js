// The lists of matches, in the lobby and on a bot's page.
import { element, one, setText } from '../dom.js';
import { patch } from '../patch.js';
import { insist } from './ask.js';
import { gameName } from './catalog.js';
import { keepPaged } from './paging.js';
import { count, outcome } from './summary.js';

/** @import { Summary } from './summary.js' */

const refreshMs = 2000;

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
      element('strong', {}, gameName(match.gameId)),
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
 * Keeps a list of matches fresh, a page at a time.
 * @param {HTMLElement} section holds a [data-list], a [data-count] and a [data-pager].
 * @param {string} route ends with a ? or an &.
 * @param {number} size
 * @param {string} empty
 */
export function keepMatches(section, route, size, empty) {
  keepPaged(section, refreshMs, async (page) => {
    const offset = page * size;
    /** @type {{matches: Summary[], total: number}} */
    const { matches, total } = await insist(`${route}limit=${size}&offset=${offset}`);
    const end = offset + matches.length;
    const draw = () => {
      showMatches(one('[data-list]', section), matches, empty);
      setText(one('[data-count]', section), total > size ? `${offset + 1} to ${end} of ${total}` : '');
    };
    return { count: matches.length, more: end < total, draw };
  });
}
