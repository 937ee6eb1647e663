import { element } from '../../dom.js';
import { badge, chip, feed, panel, shape, who, words } from '../scene.js';

/**
 * @typedef {Record<'health' | 'pressure' | 'charge' | 'venomTurns' | 'regenTurns', number>} Figures
 * @typedef {Figures & {stunned: boolean, cooldowns: Record<string, number>}} Fighter
 * @typedef {{id: string, kind: string, effect: string}} Ability
 * @typedef {{turn: number, tide: number, fighters: Fighter[], history: string[][], catalogue?: Ability[]}} View
 */

export const paceMs = 1200;

const [maxHealth, stunAt, draftSize] = [100, 10, 4];
const everyones = ['strike', 'vent'];

/** @param {Fighter} fighter */
function crab({ health, stunned }) {
  const half = [
    shape('path', {
      class: 'limb',
      d: 'M38 50 18 50 10 60M39 56 24 60 18 70M44 60 34 67 32 74M42 40 26 34 22 26M53 36V26',
    }),
    shape('path', { d: 'M22 29C8 28 6 10 17 3L21 17 29 5C37 13 34 28 22 29' }),
    shape('circle', { class: 'eye', cx: 53, cy: 24, r: 4 }),
    shape('path', { class: 'pupil', d: health > 0 && !stunned ? 'M53 23.5v1' : 'm51 22 4 4m0-4-4 4' }),
  ];
  return shape(
    'svg',
    { class: health > 0 ? 'crab' : 'crab fallen', viewBox: '0 0 120 78', 'aria-hidden': 'true' },
    shape('ellipse', { cx: 60, cy: 48, rx: 26, ry: 16 }),
    shape('g', { transform: 'matrix(-1 0 0 1 120 0)' }, ...half.map((part) => part.cloneNode())),
    ...half,
  );
}

/**
 * @param {string} label
 * @param {number} value
 * @param {number} most
 */
function gauge(label, value, most) {
  const width = `${Math.max(0, Math.min((100 * value) / most, 100))}%`;
  return element(
    'div',
    { class: `gauge ${label.toLowerCase()}` },
    element('p', { class: 'row spread small' }, `${label} `, element('strong', {}, `${Math.max(value, 0)} / ${most}`)),
    shape('svg', { 'aria-hidden': 'true' }, shape('rect', { width, height: '100%' })),
  );
}

/**
 * @param {import('../scene.js').Scene<View>} scene
 * @param {number} seat
 */
function corner({ view, last, names }, seat) {
  const fighter = view.fighters[seat];
  const move = view.history.at(-1)?.[seat];
  const known = Object.keys((view.catalogue ? view : (last ?? view)).fighters[seat].cooldowns);
  const drafted = known.filter((id) => !everyones.includes(id));
  const abilities = drafted.map((id) => {
    const wait = fighter.cooldowns[id];
    return element(
      'li',
      { class: wait > 0 ? 'muted' : '' },
      words(id),
      element('span', {}, wait > 0 ? ` in ${wait}` : ' ready'),
    );
  });
  while (abilities.length < draftSize) abilities.push(element('li', { class: 'muted unknown' }, 'not seen yet'));
  return element(
    'div',
    { class: `corner seat-${seat}` },
    element('h3', {}, who(names, seat)),
    crab(fighter),
    element('p', { class: 'move muted small' }, 'Last move ', element('strong', {}, move ? words(move) : '–')),
    gauge('Health', fighter.health, maxHealth),
    gauge('Pressure', fighter.pressure, stunAt),
    element(
      'div',
      { class: 'tags' },
      fighter.stunned ? badge('Stunned', 'bad') : '',
      fighter.venomTurns > 0 ? badge(`Venom ${fighter.venomTurns}`, 'bad') : '',
      fighter.regenTurns > 0 ? badge(`Healing ${fighter.regenTurns}`, 'good') : '',
      fighter.charge > 0 ? badge(`Charge +${fighter.charge}`, 'warn') : '',
    ),
    element('ul', { class: 'abilities small', 'aria-label': 'Drafted abilities' }, ...abilities),
  );
}

/**
 * @param {import('../scene.js').Scene<View>} scene
 * @returns {import('../scene.js').Picture}
 */
export function draw(scene) {
  const { phase, turn, tide, history, catalogue, fighters } = scene.view;
  const turns = history.map((moves, i) =>
    element(
      'p',
      { class: 'exchange small' },
      element('span', { class: 'muted' }, `${i + 1}`),
      ...moves.map((move, seat) => element('span', {}, chip(seat), words(move))),
    ),
  );
  const offered = catalogue?.map(({ id, effect }) =>
    element('p', { class: 'small' }, element('strong', {}, words(id)), `: ${effect}`),
  );
  const battle = `Turn ${turn}${tide > 0 ? `: the tide deals ${tide} to both` : ''}`;
  return {
    caption: { draft: 'The draft', over: `The duel ended in turn ${turn}` }[phase] ?? battle,
    stage: [element('div', { class: 'pair' }, corner(scene, 0), corner(scene, 1))],
    notes: fighters.map(({ health }) => `${Math.max(health, 0)} health`),
    panels: [offered ? panel('On offer', ...offered) : panel('Turns', feed('Turns', turns, 'No blow has landed yet.'))],
  };
}
