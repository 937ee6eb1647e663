// What a game's picture is given and returns, and the parts that the games share.
import { element } from '../dom.js';

/**
 * @typedef {Node | string} Child
 * @typedef {{playerId: number, phase: string, kind: string, action: any, reasoning?: string}} Entry
 */

/**
 * @template View
 * @typedef {object} Scene
 * @property {View & {phase: string}} view
 * @property {View} [last] How the match ended. Only a replay has it, so whatever is taken from it is no live secret.
 * @property {Entry[]} log In a replay, the last step's actions. Live, the public log, if the picture exports readsLog.
 * @property {string[]} names By seat.
 */

/**
 * @typedef {object} Picture
 * @property {string} caption
 * @property {Child[]} stage
 * @property {Child[]} notes By seat, for the list of players.
 * @property {Node[]} [panels]
 */

/** @param {number} seat */
export function chip(seat) {
  return element('span', { class: `chip seat-${seat}` }, `${seat}`);
}

/**
 * A player with its seat's number, which is what the bots call each other by.
 * @param {Child[]} names
 * @param {number} seat
 */
export function who(names, seat) {
  return element('span', { class: 'name' }, chip(seat), names[seat]);
}

/**
 * A bot's own words, set apart so that their direction cannot reorder the page's.
 * @param {string} text
 */
export function quote(text) {
  return element('bdi', {}, text);
}

/**
 * Something said.
 * @param {Child[]} heading
 * @param {string} text
 */
export function speech(heading, text) {
  return element(
    'div',
    { class: 'speech' },
    element('p', { class: 'small' }, ...heading),
    element('p', {}, quote(text)),
  );
}

/**
 * A list that scrolls, and follows its end.
 * @param {string} label
 * @param {Node[]} items
 * @param {string} empty
 */
export function feed(label, items, empty) {
  const shown = items.length > 0 ? items : [element('p', { class: 'empty' }, empty)];
  return element(
    'div',
    { class: 'feed', tabindex: '0', role: 'group', 'aria-label': label },
    element('div', {}, ...shown),
  );
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function panel(title, ...children) {
  return element('section', { class: 'card' }, element('h2', {}, title), ...children);
}

/**
 * @param {string} text
 * @param {string} [tone]
 */
export function badge(text, tone = '') {
  return element('span', { class: `badge ${tone}` }, text);
}

/** @param {string} id such as venom_barb */
export function words(id) {
  return id.replaceAll('_', ' ');
}

/** @param {Record<string, number>} [amounts] */
export function goods(amounts = {}) {
  return (
    Object.entries(amounts)
      .map(([good, amount]) => `${amount} ${good}`)
      .join(', ') || 'nothing'
  );
}

/**
 * Makes an SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}
