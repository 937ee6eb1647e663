import { element } from '../../dom.js';
import { badge, quote, who } from '../scene.js';
import { count } from '../summary.js';

/**
 * @typedef {{playerId: number, text: string, right: boolean}} Guess
 * @typedef {{artist: number, word?: string, from?: number, drawing?: string[], guesses: Guess[]}} Link
 * @typedef {object} View
 * @property {number} round
 * @property {string} [category]
 * @property {number} [artist]
 * @property {boolean} telephone
 * @property {string[]} [drawing]
 * @property {number[]} scores
 * @property {{category: string, links: Link[]}[]} chains
 */

export const paceMs = 2500;
export const readsLog = true;

/**
 * A live view leaves out the drawings of past rounds, which the log has in the same order.
 * @param {View['chains']} chains
 * @param {import('../scene.js').Entry[]} log
 */
function illustrated(chains, log) {
  const drawn = log.filter((entry) => entry.phase === 'draw');
  // The turns of a player who has forfeited are not logged.
  const take = (/** @type {number} */ artist) =>
    drawn[0]?.playerId === artist ? drawn.shift()?.action.drawing : undefined;
  return chains.map((chain) => ({
    ...chain,
    links: chain.links.map((link) => ({ ...link, drawing: take(link.artist) })),
  }));
}

/**
 * @param {string[]} names
 * @param {Link} link
 * @param {string} blank is shown for want of a drawing.
 */
function figure(names, { artist, word, from, drawing, guesses }, blank) {
  const art = drawing
    ? element('pre', { role: 'img', 'aria-label': `A drawing in characters by ${names[artist]}` }, drawing.join('\n'))
    : element('p', { class: 'muted' }, blank);
  return element(
    'div',
    { class: 'link' },
    element(
      'p',
      {},
      who(names, artist),
      ' draws ',
      word ? element('strong', { class: 'word' }, quote(word)) : element('span', { class: 'muted' }, 'a secret word'),
      element('span', { class: 'muted small' }, from === undefined ? '' : `, player ${from}'s guess`),
    ),
    element('div', { class: 'paper' }, art),
    ...guesses.map(({ playerId, text, right }) =>
      element(
        'p',
        { class: 'small' },
        who(names, playerId),
        ' guesses ',
        quote(text),
        ' ',
        right ? badge('Right', 'good') : '',
      ),
    ),
  );
}

/**
 * The round under way. A replay knows its words, and the drawing that a telephone began with.
 * @param {import('../scene.js').Scene<View>} scene
 */
function easel({ view, last, names }) {
  if (view.artist === undefined) return [];
  const links = last?.chains[view.round - 1]?.links ?? [];
  const at = view.telephone ? 1 : 0;
  const current = { ...links[at], artist: view.artist, drawing: view.drawing, guesses: [] };
  const figures = [...links.slice(0, at), current].map((link) => figure(names, link, 'Drawing…'));
  return [element('div', { class: 'chain easel' }, ...figures)];
}

/**
 * @param {import('../scene.js').Scene<View>} scene
 * @returns {import('../scene.js').Picture}
 */
export function draw(scene) {
  const { view, last, log, names } = scene;
  const chains = last ? last.chains.slice(0, view.chains.length) : illustrated(view.chains, log);
  const past = chains.map(({ category, links }, i) => [
    element('h3', { class: 'divider' }, `Round ${i + 1}: ${category}`),
    element('div', { class: 'chain' }, ...links.map((link) => figure(names, link, 'No drawing'))),
  ]);
  const doing = `${view.phase === 'draw' ? 'drawing' : 'guessing'}${view.telephone ? ' the telephone' : ''}`;
  return {
    caption: view.phase === 'over' ? 'The gallery' : `Round ${view.round}, ${view.category}: ${doing}`,
    stage: [...easel(scene), ...past.reverse().flat()],
    notes: view.scores.map((score) => count(score, 'point')),
  };
}
