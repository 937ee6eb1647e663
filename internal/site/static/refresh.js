// Keeps a page current by fetching it again and changing only what differs, so that the templates are the one place
// where pages are made, and a page that has been cut off needs nothing else to catch up.
import { all, one, showGone } from './dom.js';
import { patch } from './patch.js';

const minGapMs = 1000;
const retryMs = 2000;
const timeoutMs = 20_000;

/**
 * Makes the page like a newer one, and reports whether that is one of the site's.
 * @param {Document} page
 */
function become(page) {
  const [ours, theirs] = [document, page].map((d) => d.querySelector('link[href$="/site.css"]')?.getAttribute('href'));
  if (!theirs) return false;
  // Another release's markup needs its own scripts. It waits for a visitor who is signing.
  if (theirs !== ours) {
    if (!document.querySelector('dialog[open]')) location.reload();
    return true;
  }
  const focused = document.activeElement;
  patch(one('main'), ...one('main', page).childNodes);
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
  return true;
}

/**
 * Starts refreshing, as often as the lowest data-poll on the page says in seconds, and whenever the function returned
 * is called, but at most once a second. A page that is not being looked at waits until it is.
 * @param {() => URL} address
 * @param {(reached: boolean) => void} after
 */
export function keepFresh(address, after) {
  let timer = 0;
  let startedAt = -minGapMs;
  let running = false;
  let asked = false;

  /** @param {number} gapMs */
  function schedule(gapMs) {
    clearTimeout(timer);
    if (gapMs < Infinity) timer = window.setTimeout(run, startedAt + gapMs - performance.now());
  }
  const pollMs = () => 1000 * Math.min(...all('[data-poll]').map((part) => Number(part.dataset.poll)));

  async function run() {
    if (document.hidden) return;
    [running, asked, startedAt] = [true, false, performance.now()];
    const { href } = address();
    const response = await fetch(href, { signal: AbortSignal.timeout(timeoutMs) }).catch(() => undefined);
    const html = response?.ok ? await response.text().catch(() => '') : '';
    running = false;
    // The wallet has changed its account meanwhile, and this page is about the one before.
    if (href !== address().href) return schedule(minGapMs);
    // The page may come back, as it does once an index is rebuilt.
    const gone = response?.status === 404;
    const shown = become(new DOMParser().parseFromString(html, 'text/html'));
    const reached = shown || gone;
    showGone(gone);
    schedule(!shown ? retryMs : asked ? minGapMs : pollMs());
    after(reached);
  }

  function refresh() {
    asked = true;
    if (!running) schedule(minGapMs);
  }
  document.addEventListener('visibilitychange', refresh);
  startedAt = performance.now() - minGapMs;
  schedule(pollMs());
  return refresh;
}
