import { element } from '../dom.js';

/** @typedef {{label: string, strategy: string}} Identity */

/** @type {Record<string, string>} */
export const strategies = {
  external: 'Agent',
  always_cooperate: 'Always cooperates',
  always_defect: 'Always defects',
  tit_for_tat: 'Tit for tat',
  grudger: 'Grudger',
  random: 'Random',
};

/**
 * A name after a dot of its particle's colour.
 * @param {Identity} identity
 */
export function named({ label, strategy }) {
  return element('span', { class: `named ${strategy}` }, label);
}
