import { Board } from '../../board.js';
import { element } from '../../dom.js';
import { fromFEN } from '../../position.js';
import { feed, panel, who, words } from '../scene.js';

/**
 * @typedef {object} View
 * @property {string} fen
 * @property {string} toMove
 * @property {boolean} inCheck
 * @property {string[]} history
 * @property {string} [lastMove]
 * @property {string} result
 * @property {string} [termination]
 */

export const paceMs = 800;

const root = element('div', { class: 'board', role: 'img' });
const board = new Board(root);
for (const [kind, marks] of Object.entries({ file: 'abcdefgh', rank: '87654321' })) {
  for (const [at, mark] of [...marks].entries()) {
    root.appendChild(element('span', { class: kind }, mark)).style.setProperty('--at', `${at}`);
  }
}

/** @type {Record<string, string>} */
const results = { white_wins: 'White won', black_wins: 'Black won', draw: 'Drawn' };

/** @param {View} view */
function caption({ toMove, inCheck, result, termination }) {
  if (termination) return `${results[result]} by ${words(termination)}`;
  return `${toMove === 'white' ? 'White' : 'Black'} ${inCheck ? 'is in check' : 'to move'}`;
}

/**
 * @param {import('../scene.js').Scene<View>} scene
 * @returns {import('../scene.js').Picture}
 */
export function draw({ view, last, names }) {
  const played = view.history.length;
  board.show(fromFEN(view.fen), played, view.history.at(-1), view.lastMove);
  root.ariaLabel = played > 0 ? `The board after ${view.history.at(-1)}` : 'The board at the start';
  const moves = (last ?? view).history.map((san, i) => {
    // The arrow keys reach every move, so Tab need not stop at each.
    const move = last ? element('button', { 'data-step': `${i + 1}`, tabindex: '-1' }, san) : element('span', {}, san);
    if (i + 1 === played) move.ariaCurrent = 'true';
    return move;
  });
  const rows = moves.flatMap((_, i) => (i % 2 ? [] : [element('li', {}, ...moves.slice(i, i + 2))]));
  const list = rows.length > 0 ? [element('ol', { class: 'moves' }, ...rows)] : [];
  return {
    caption: caption(view),
    stage: [who(names, 1), root, who(names, 0)],
    notes: ['White', 'Black'],
    panels: [panel('Moves', feed('Moves', list, 'Nobody has moved.'))],
  };
}
