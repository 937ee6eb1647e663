import { all, element, one } from '../dom.js';
import { patch } from '../patch.js';
import { repeat } from './ask.js';

const pageSize = 10;
const refreshMs = 5000;

/**
 * Keeps a ranking's table fresh, a page at a time. Its first column names the row, and the rest are figures.
 * @param {HTMLElement} section holds a [data-table], and a [data-pager] of [data-turn] buttons.
 * @param {string[]} headings
 * @param {(page: number, size: number) => Promise<{rows: (Node | string)[][], more: boolean, empty: string}>} read
 *   counts pages from 0.
 * @returns {() => void} goes back to the first page.
 */
export function keepRanking(section, headings, read) {
  const [previous, next] = all('[data-turn]', section);
  let [page, reads] = [0, 0];

  /** @param {(Node | string)[]} cells @param {number} i */
  const row = ([name, ...figures], i) =>
    element(
      'tr',
      {},
      element('td', { class: 'num muted' }, `${page * pageSize + i + 1}`),
      element('th', { scope: 'row' }, name),
      ...figures.map((figure) => element('td', { class: 'num' }, figure)),
    );
  const head = () =>
    ['#', ...headings].map((text, i) => element('th', { scope: 'col', class: i === 1 ? '' : 'num' }, text));

  async function refresh() {
    const mine = ++reads;
    const { rows, more, empty } = await read(page, pageSize);
    if (mine !== reads) return;
    const table = element(
      'table',
      { class: 'ranking' },
      element('thead', {}, element('tr', {}, ...head())),
      element('tbody', {}, ...rows.map(row)),
    );
    patch(one('[data-table]', section), rows.length > 0 ? table : element('p', { class: 'empty' }, empty));
    one('[data-pager]', section).hidden = page === 0 && !more;
    previous.ariaDisabled = `${page === 0}`;
    next.ariaDisabled = `${!more}`;
  }

  /** @param {number} to */
  function turn(to) {
    page = to;
    // Until that page is in, nobody knows whether there is another.
    previous.ariaDisabled = next.ariaDisabled = 'true';
    refresh();
  }

  for (const button of [previous, next]) {
    button.addEventListener('click', () => button.ariaDisabled === 'true' || turn(page + Number(button.dataset.turn)));
  }
  repeat(refreshMs, refresh);
  return () => turn(0);
}
