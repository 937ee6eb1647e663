import { all, one } from '../dom.js';
import { repeat } from './ask.js';

/**
 * Keeps a list fresh, a page at a time.
 * @param {HTMLElement} section holds a [data-pager] of two [data-turn] buttons.
 * @param {number} refreshMs
 * @param {(page: number) => Promise<{count: number, more: boolean, draw: () => void}>} read counts pages from 0.
 * @returns {() => void} goes back to the first page.
 */
export function keepPaged(section, refreshMs, read) {
  const [previous, next] = all('[data-turn]', section);
  let [page, reads] = [0, 0];

  async function refresh() {
    const mine = ++reads;
    const { count, more, draw } = await read(page);
    if (mine !== reads) return;
    // The list has shrunk from under this page.
    if (count === 0 && page > 0) return turn(page - 1);
    draw();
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
