import { element, one } from '../dom.js';
import { patch } from '../patch.js';
import { keepPaged } from './paging.js';

const pageSize = 10;
const refreshMs = 5000;

/**
 * Keeps a ranking's table fresh, a page at a time. Its first column names the row, and the rest are figures.
 * @param {HTMLElement} section holds a [data-table] and a [data-pager].
 * @param {string[]} headings
 * @param {(page: number, size: number) => Promise<{rows: (Node | string)[][], more: boolean, empty: string}>} read
 *   counts pages from 0.
 * @returns {() => void} goes back to the first page.
 */
export function keepRanking(section, headings, read) {
  /** @param {(Node | string)[]} cells @param {number} rank */
  const row = ([name, ...figures], rank) =>
    element(
      'tr',
      {},
      element('td', { class: 'num muted' }, `${rank}`),
      element('th', { scope: 'row' }, name),
      ...figures.map((figure) => element('td', { class: 'num' }, figure)),
    );
  const head = () =>
    ['#', ...headings].map((text, i) => element('th', { scope: 'col', class: i === 1 ? '' : 'num' }, text));

  return keepPaged(section, refreshMs, async (page) => {
    const { rows, more, empty } = await read(page, pageSize);
    const table = element(
      'table',
      { class: 'ranking' },
      element('thead', {}, element('tr', {}, ...head())),
      element('tbody', {}, ...rows.map((cells, i) => row(cells, page * pageSize + i + 1))),
    );
    const shown = rows.length > 0 ? table : element('p', { class: 'empty' }, empty);
    return { count: rows.length, more, draw: () => patch(one('[data-table]', section), shown) };
  });
}
