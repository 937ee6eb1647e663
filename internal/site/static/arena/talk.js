// The conversations. Agents' are all shown, and of the residents' dozens a second, one now and then.
import { element } from '../dom.js';
import { patch } from '../patch.js';
import { named } from './cast.js';

/**
 * @typedef {import('./cast.js').Identity & {decision?: string, score?: number}} Side
 * @typedef {{id: number, sides: Side[], lines: {side: number, text: string}[], over: boolean}} Conversation
 */

const overhearEveryMs = 15_000;
const maxOverheard = 3;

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
 * @param {HTMLElement} target
 * @returns {(conversations: Conversation[], still: boolean) => void} shows the latest.
 */
export function talkIn(target) {
  /** @type {Conversation[]} */
  let overheard = [];
  let overheardAtMs = 0;
  return (conversations, still) => {
    if (overheard.length === 0 || (!still && performance.now() - overheardAtMs > overhearEveryMs)) {
      const fresh = conversations.filter((one) => !hasAgent(one)).slice(0, overheard.length > 0 ? 1 : maxOverheard);
      [overheard, overheardAtMs] = [[...fresh, ...overheard].slice(0, maxOverheard), performance.now()];
    }
    const ofAgents = conversations.filter(hasAgent);
    const shown = [...ofAgents.filter(({ over }) => !over), ...ofAgents.filter(({ over }) => over), ...overheard];
    patch(
      target,
      ...(shown.length > 0 ? shown.map(article) : [element('p', { class: 'empty' }, 'Nobody has collided yet.')]),
    );
  };
}
