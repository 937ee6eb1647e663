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

/**
 * @param {string[]} names
 * @param {Link} link
 * @param {string} blank is shown for want of a drawing. With none, there is no paper.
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
      element('span', { class: 'muted small' }, from === undefined ? '' : `, which ${names[from]} guessed`),
    ),
    drawing || blank ? element('div', { class: 'paper' }, art) : '',
    ...guesses.map(({ playerId, text, right }) =>
      element(
        'p',
        { class: 'small' },
        who(names, playerId),
        ': ',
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
  const { view, last, names } = scene;
  const past = view.chains.map((chain, i) => {
    const { category, links } = last?.chains[i] ?? chain;
    return [
      element('h3', { class: 'divider' }, `Round ${i + 1}: ${category}`),
      element('div', { class: 'chain' }, ...links.map((link) => figure(names, link, ''))),
    ];
  });
  const doing = `${view.phase === 'draw' ? 'drawing' : 'guessing'}${view.telephone ? ' the telephone' : ''}`;
  const later = element('p', { class: 'muted small' }, 'Earlier drawings come back when the match ends.');
  return {
    caption: view.phase === 'over' ? 'The gallery' : `Round ${view.round}, ${view.category}: ${doing}`,
    stage: [...easel(scene), ...past.reverse().flat(), !last && past.length > 0 ? later : ''],
    notes: view.scores.map((score) => count(score, 'point')),
  };
}
