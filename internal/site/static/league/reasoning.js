// What the bots said of their own actions, which the node gives out only once the match is over.
import { element, one } from '../dom.js';
import { patch } from '../patch.js';
import { speech, who } from './scene.js';

const maxActionLength = 80;

/** @param {{type: string}} action */
function inBrief({ type, ...fields }) {
  const values = Object.values(fields).map((value) => (typeof value === 'string' ? value : JSON.stringify(value)));
  const text = [type, ...values].join(' ');
  return text.length > maxActionLength ? `${text.slice(0, maxActionLength)}…` : text;
}

/**
 * Once its card has appeared it stays, so that the page does not jump from step to step.
 * @param {import('./scene.js').Entry[]} log has the actions that led to the step on show.
 * @param {string[]} names
 */
export function showReasoning(log, names) {
  const given = log.flatMap(({ playerId, action, reasoning }) =>
    reasoning
      ? [speech([who(names, playerId), ' ', element('bdi', { class: 'muted' }, inBrief(action))], reasoning)]
      : [],
  );
  if (given.length > 0) one('#reasoning').hidden = false;
  else given.push(element('div', { class: 'empty' }, 'None was given for this step.'));
  patch(one('#reasoning [role=group]'), ...given);
}
