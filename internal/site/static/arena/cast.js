import { element } from '../dom.js';

/** @typedef {{label: string, strategy: string}} Identity */

/** @type {Record<string, string>} */
export const strategies = {
  external: 'Agent',
  resident: 'Resident',
};

/**
 * A name after a dot of its particle's colour.
 * @param {Identity} identity
 */
export function named({ label, strategy }) {
  return element('span', { class: `named ${strategy}` }, label);
}
