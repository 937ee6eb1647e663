import { element } from '../../dom.js';
import { badge, chip, feed, goods, panel, shape, speech, who } from '../scene.js';

/**
 * @typedef {Record<'territory' | 'armies' | 'gold' | 'score' | 'military', number>} Figures
 * @typedef {{turn: number, by: number}} Fall
 * @typedef {Figures & {name: string, capital: number[], status?: string, allies: number[], fell?: Fall}} Nation
 * @typedef {object} View
 * @property {number} turn
 * @property {Record<'terrain' | 'owners' | 'armies' | 'forts', string[]>} map
 * @property {Nation[]} nations
 * @property {{turn: number, from: number, text: string}[]} messages
 * @property {string} [ending]
 */

export const paceMs = 1200;

const tile = 20;
const star = 'M0-8 2.3-2.7 8-2.3 3.7 1.5 5 7.2 0 4.2-5 7.2-3.7 1.5-8-2.3-2.3-2.7Z';
/** @type {Record<string, string>} */
const yields = { g: 'gold', f: 'food', m: 'materials', o: 'oil' };
/** @type {Record<string, string>} */
const lanes = { '=': 'M-10 0H10', '|': 'M0-10V10' };

/**
 * @param {View} view
 * @param {number} x
 * @param {number} y
 */
function square({ map, nations }, x, y) {
  const [mark, owner, armies, fort] = [map.terrain, map.owners, map.armies, map.forts].map((layer) => layer[y][x]);
  const transform = `translate(${(x + 0.5) * tile} ${(y + 0.5) * tile})`;
  if (mark === '~') return [];
  if (lanes[mark]) return [shape('path', { class: 'lane', d: lanes[mark], transform })];
  // Even in fog, a nation that stands is known to hold its capital.
  const resident = nations.findIndex(
    ({ capital, status }) => capital[0] === x && capital[1] === y && status !== 'eliminated',
  );
  const seat = /\d/.test(owner) ? Number(owner) : resident;
  const parts = [shape('rect', { class: 'land', x: -10, y: -10, width: tile, height: tile, rx: 2 })];
  if (/\d/.test(fort)) parts.push(shape('rect', { class: 'fort', x: -8, y: -8, width: 16, height: 16 }));
  if (mark === '*') parts.push(shape('path', { class: 'city', d: star }));
  else parts.push(shape('circle', { class: yields[mark], cx: -5.5, cy: -5.5, r: 2.2 }));
  if (/\d/.test(armies)) {
    parts.push(shape('g', { class: 'army' }, shape('circle', { r: 5.5 }), shape('text', {}, armies)));
  }
  return [shape('g', { class: seat < 0 ? '' : `held seat-${seat}`, transform }, ...parts)];
}

/** @param {View} view */
function census({ nations }) {
  const headings = ['Score', 'Tiles', 'Armies', 'Gold'].map((text) =>
    element('th', { scope: 'col', class: 'num' }, text),
  );
  const rows = nations.map(({ name, score, territory, armies, gold, allies, status }, seat) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, chip(seat), `${name} `, status ? badge(status, 'bad') : ''),
      ...[score, territory, armies, gold].map((figure) => element('td', { class: 'num' }, `${figure}`)),
      element('td', {}, ...allies.map(chip)),
    ),
  );
  const head = element(
    'tr',
    {},
    element('th', { scope: 'col' }, 'Nation'),
    ...headings,
    element('th', { scope: 'col' }, 'Allies'),
  );
  return element(
    'div',
    { class: 'scroll', tabindex: '0', role: 'group', 'aria-label': 'The nations' },
    element('table', { class: 'nations small' }, element('thead', {}, head), element('tbody', {}, ...rows)),
  );
}

/**
 * @param {any} action
 * @param {Nation[]} nations
 */
function order({ type, x, y, direction, then, tech, target, give, want, text }, nations) {
  const other = nations[target]?.name;
  return {
    move_army: `marched ${[direction, ...(then ?? [])].join(', ')} from (${x},${y})`,
    recruit_army: `recruited at (${x},${y})`,
    build_fort: `built a fort at (${x},${y})`,
    research: `researched ${tech}`,
    propose_trade: `offered ${other} ${goods(give)} for ${goods(want)}`,
    propose_alliance: `proposed an alliance to ${other}`,
    accept_proposal: 'accepted a proposal',
    reject_proposal: 'rejected a proposal',
    break_alliance: `betrayed ${other}`,
    message: `told ${other}: ${text}`,
    declare: 'made a declaration',
    idle: 'did nothing',
    resign: 'resigned',
  }[/** @type {string} */ (type)];
}

/** @param {boolean} fogged */
function legend(fogged) {
  /** @param {string} label @param {SVGElement} part */
  const entry = (label, part) =>
    element('span', {}, shape('svg', { class: 'world', viewBox: '-10 -10 20 20', 'aria-hidden': 'true' }, part), label);
  return element(
    'p',
    { class: 'key small' },
    entry('city', shape('path', { class: 'city', d: star })),
    ...Object.values(yields).map((good) => entry(good, shape('circle', { class: good, r: 5 }))),
    fogged ? '' : entry('armies', shape('g', { class: 'army' }, shape('circle', { r: 7 }), shape('text', {}, '2'))),
    fogged ? '' : entry('fort', shape('rect', { class: 'fort', x: -7, y: -7, width: 14, height: 14 })),
  );
}

/**
 * @param {import('../scene.js').Scene<View>} scene
 * @returns {import('../scene.js').Picture}
 */
export function draw({ view, log, names }) {
  const { terrain, owners } = view.map;
  const fogged = owners.some((row) => row.includes('?'));
  const viewBox = `-10 -10 ${terrain[0].length * tile + 10} ${terrain.length * tile + 14}`;
  const axes = [
    ...[...terrain[0]].map((_, x) => shape('text', { class: 'axis', x: (x + 0.5) * tile, y: -5 }, `${x}`)),
    ...terrain.map((_, y) => shape('text', { class: 'axis', x: -5, y: (y + 0.5) * tile }, `${y}`)),
  ];
  const squares = terrain.flatMap((row, y) => [...row].flatMap((_, x) => square(view, x, y)));
  const veil =
    'Borders and armies are in fog until the match ends, as a player could be watching too. The figures are from a census after every fifth turn.';
  const talk = view.messages.map(({ turn, from, text }) =>
    speech([who(names, from), element('span', { class: 'muted' }, ` in turn ${turn}`)], text),
  );
  const won = view.ending === 'economic' ? 'gold' : view.ending;
  return {
    caption: won ? `Decided by ${won} in turn ${view.turn}` : `Turn ${view.turn}`,
    stage: [
      shape(
        'svg',
        { class: 'world atlas', viewBox, role: 'img', 'aria-label': 'The world map. The table below has its figures.' },
        ...axes,
        ...squares,
      ),
      legend(fogged),
      fogged ? element('p', { class: 'notice small' }, veil) : '',
      census(view),
    ],
    notes: view.nations.map(({ name, fell }, seat) => {
      if (fell) return `${name} fell to ${view.nations[fell.by].name} in turn ${fell.turn}`;
      const action = log.find((entry) => entry.playerId === seat)?.action;
      return action ? `${name} ${order(action, view.nations)}` : name;
    }),
    panels: [panel('Declarations', feed('Declarations', talk, 'Nobody has made one.'))],
  };
}
