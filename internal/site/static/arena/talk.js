// The conversations. Agents' are all shown, and of the residents' dozens a second, one now and then.
import { element } from '../dom.js';
import { patch } from '../patch.js';
import { named } from './cast.js';

/**
 * @typedef {import('./cast.js').Identity & {decision?: string, score?: number}} Side
 * @typedef {{id: number, sides: Side[], lines: {side: number, text: string}[], over: boolean}} Conversation
 */

const overhearEveryMs = 15_000;
const maxEnded = 10;

/** @param {Conversation} conversation */
const hasAgent = ({ sides }) => sides.some(({ strategy }) => strategy === 'external');

/** @param {Conversation} conversation */
function article(conversation) {
  const { sides, lines, over } = conversation;
  const [tone, state] = !over ? ['good', 'Live'] : ['', hasAgent(conversation) ? 'Over' : 'Overheard'];
  const results = sides.map(({ label, decision, score }) =>
    element(
      'span',
      { class: decision === 'defect' ? 'badge bad' : 'badge good' },
      `${label} ${decision === 'defect' ? 'defected' : 'cooperated'}: +${score}`,
    ),
  );
  return element(
    'article',
    {},
    element(
      'div',
      { class: 'row spread' },
      element('h3', {}, named(sides[0]), ' and ', named(sides[1])),
      element('span', { class: `badge ${tone}` }, state),
    ),
    ...lines.map(({ side, text }) =>
      element(
        'p',
        { class: `line side-${side} small` },
        element('strong', {}, `${sides[side].label}: `),
        element('bdi', {}, text),
      ),
    ),
    over
      ? element('p', { class: 'row results' }, ...results)
      : element('p', { class: 'muted small' }, 'The choices show once both are in.'),
  );
}

/**
 * Ids start again when the node does.
 * @param {Conversation} conversation
 */
const keyOf = ({ id, sides }) => `${id} ${sides[0].label} ${sides[1].label}`;

/**
 * @param {HTMLElement} target
 * @returns {(conversations: Conversation[], still: boolean) => void} shows those under way, and then those that have
 *   ended, the latest first. While still, it keeps what it has.
 */
export function talkIn(target) {
  /** @type {Conversation[]} */
  let ended = [];
  /** @type {Set<string>} */
  let known = new Set();
  let overheardAtMs = -Infinity;
  return (conversations, still) => {
    if (still && target.querySelector('article')) return;
    const over = conversations.filter((one) => one.over);
    const fresh = over.filter((one) => !known.has(keyOf(one)));
    known = new Set(over.map(keyOf));
    const overheard = performance.now() - overheardAtMs > overhearEveryMs && fresh.find((one) => !hasAgent(one));
    if (overheard) overheardAtMs = performance.now();
    ended = [...fresh.filter((one) => hasAgent(one) || one === overheard), ...ended].slice(0, maxEnded);
    const shown = [...conversations.filter((one) => !one.over), ...ended];
    patch(
      target,
      ...(shown.length > 0 ? shown.map(article) : [element('p', { class: 'empty' }, 'Nobody has collided yet.')]),
    );
  };
}
