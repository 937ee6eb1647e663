import { element } from '../../dom.js';
import { feed, goods, panel, shape, speech, who } from '../scene.js';
import { lifelines } from './lifelines.js';

/**
 * @typedef {Partial<Record<'x' | 'y' | 'health' | 'gold' | 'score' | 'diedOn', number>>} Figures
 * @typedef {Figures & {alive: boolean, cause?: string, killedBy?: number[]}} Survivor
 * @typedef {Record<string, number>} Goods
 * @typedef {object} View
 * @property {number} turn
 * @property {number} day
 * @property {string[]} map
 * @property {string[]} stocks
 * @property {Survivor[]} players
 * @property {{owner: number, x: number, y: number, palisade: boolean}[]} shelters
 * @property {number[][]} campfires
 * @property {{from: number, give?: Goods, want?: Goods, lastTurn: number}[]} offers
 * @property {{turn: number, from: number, text: string}[]} messages
 */

export const paceMs = 700;

const tile = 20;

/** Each thing's outline within a tile. */
const outlines = {
  wood: 'M10 2 15 9H13L17 15H11V18H9V15H3L7 9H5Z',
  stone: 'M2 16 5 8 9 5 12 9 15 8 18 16Z',
  berries: 'M4 13a3 3 0 1 0 0-.1M10.5 13a3 3 0 1 0 0-.1M7.2 7.5a3 3 0 1 0 0-.1',
  fish: 'M3 10Q8 4 14 9L17 6V14L14 11Q8 16 3 10',
  gold: 'M6 5H14L17 9 10 16 3 9Z',
  shelter: 'M10 1 19 9H17V18H3V9H1Z',
  campfire: 'M10 3Q17 10 14 15 10 19 6 15 4 11 7 8 8 11 9 9Z',
};

/** @type {Record<string, keyof outlines>} */
const sources = { T: 'wood', '^': 'stone', b: 'berries', '~': 'fish', $: 'gold' };

/**
 * @param {keyof outlines} thing
 * @param {number} x
 * @param {number} y
 */
function glyph(thing, x, y, more = '') {
  return shape('path', {
    class: `${thing} ${more}`,
    d: outlines[thing],
    transform: `translate(${x * tile} ${y * tile})`,
  });
}

/** @param {View} view */
function land({ map, stocks }) {
  return map.flatMap((row, y) =>
    [...row].flatMap((mark, x) => {
      const ground = mark === '~' ? 'pond' : 'grass';
      const square = shape('rect', { class: ground, x: x * tile, y: y * tile, width: tile, height: tile });
      return sources[mark] ? [square, glyph(sources[mark], x, y, stocks[y][x] === '0' ? 'spent' : '')] : [square];
    }),
  );
}

/**
 * Every seat has a token, shown or not, so that each glides from its own last place.
 * @param {Survivor[]} players
 */
function tokens(players) {
  return players.map(({ x, y }, seat) => {
    if (x === undefined || y === undefined) return shape('g', {});
    const sharing = players.filter((other) => other.x === x && other.y === y);
    const angle = (2 * Math.PI * sharing.indexOf(players[seat])) / sharing.length;
    const apart = sharing.length > 1 ? 6 : 0;
    const [left, top] = [(x + 0.5) * tile + apart * Math.cos(angle), (y + 0.5) * tile + apart * Math.sin(angle)];
    const transform = `translate(${left.toFixed(1)} ${top.toFixed(1)})`;
    return shape(
      'g',
      { class: `token seat-${seat}`, transform },
      shape('circle', { r: 7 }),
      shape('text', {}, `${seat}`),
    );
  });
}

/**
 * @param {any} action
 * @param {string[]} names
 */
function deed({ type, direction, item, structure, target }, names) {
  return {
    move: `moved ${direction}`,
    gather: 'gathered',
    craft: `crafted the ${item}`,
    build: `built a ${structure}`,
    eat: 'ate',
    raid: `raided ${names[target]}`,
    post_offer: 'made an offer',
    accept_offer: 'took an offer',
    say: 'spoke',
    rest: 'rested',
  }[/** @type {string} */ (type)];
}

/**
 * @param {Survivor} player is dead.
 * @param {string[]} names
 */
function fate({ diedOn, cause = '', killedBy = [] }, names) {
  if (cause === 'forfeit') return `Left in turn ${diedOn}`;
  const how = {
    starvation: ' of starvation',
    cold: ' of cold',
    raid: `, raided by ${killedBy.map((seat) => names[seat]).join(' and ')}`,
    failed_raid: ' in a raid that failed',
  }[cause];
  return `Died in turn ${diedOn}${how ?? ''}`;
}

/** @param {View & {phase: string}} view has no fog. */
function island(view) {
  const side = view.map.length * tile;
  const label = 'The world. The list of players says where each is.';
  const world = shape(
    'svg',
    { class: `island ${view.phase}`, viewBox: `0 0 ${side} ${side}`, role: 'img', 'aria-label': label },
    shape('g', {}, ...land(view)),
    shape('rect', { class: 'dusk', width: side, height: side }),
    shape(
      'g',
      {},
      ...view.shelters.map((home) =>
        glyph('shelter', home.x, home.y, `seat-${home.owner} ${home.palisade ? 'walled' : ''}`),
      ),
    ),
    shape('g', {}, ...view.campfires.map(([x, y]) => glyph('campfire', x, y))),
    shape('g', {}, ...tokens(view.players)),
  );
  const legend = /** @type {(keyof outlines)[]} */ (Object.keys(outlines)).map((thing) =>
    element(
      'span',
      {},
      shape('svg', { class: 'island', viewBox: '0 0 20 20', 'aria-hidden': 'true' }, glyph(thing, 0, 0)),
      thing,
    ),
  );
  return [element('div', { class: 'square' }, world), element('p', { class: 'key small' }, ...legend)];
}

/**
 * @param {import('../scene.js').Scene<View>} scene
 * @returns {import('../scene.js').Picture}
 */
export function draw({ view, log, names }) {
  const fogged = view.map[0].includes('?');
  const over = view.phase === 'over';
  const lives = lifelines(view.players, over ? view.turn : view.turn - 1);
  const living = view.players.filter(({ alive }) => alive).length;
  const veil =
    'The land, the scores and the causes of death are secret until the match ends, as a player could be watching too. The replay shows them all.';
  const talk = view.messages.map(({ turn, from, text }) =>
    speech([who(names, from), element('span', { class: 'muted' }, ` in turn ${turn}`)], text),
  );
  const offers = view.offers.map(({ from, give, want }) =>
    element('p', { class: 'small' }, who(names, from), ` gives ${goods(give)} for ${goods(want)}`),
  );
  const time = view.phase === 'night' ? 'Night' : 'Day';
  return {
    caption: over ? `The world after turn ${view.turn}` : `${time} ${view.day}, turn ${view.turn}`,
    stage: [
      ...(fogged ? [] : island(view)),
      element('p', {}, `${living} of ${view.players.length} alive. The nights are shaded, and each is colder.`),
      lives,
      fogged ? element('p', { class: 'notice small' }, veil) : '',
    ],
    notes: view.players.map((player, seat) => {
      const { alive, x, y, health, gold, score } = player;
      if (fogged) return alive ? 'Alive' : fate(player, names);
      if (!alive) return `${score} points\n${fate(player, names)}`;
      const action = log.find((entry) => entry.playerId === seat)?.action;
      return `${score} points · ${health} health · ${gold} gold\nAt (${x},${y})${action ? `, ${deed(action, names)}` : ''}`;
    }),
    panels: [
      panel('Talk', feed('Talk', talk, 'Nobody has spoken.')),
      ...(offers.length > 0 ? [panel('Open offers', ...offers)] : []),
    ],
  };
}
