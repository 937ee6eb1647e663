// Redraws by changing only what differs, so that focus, selection and scrolling survive, and CSS transitions run.

/**
 * Makes an element like another, keeping focus, typed text and open details. Of one with data-keep, whose content is
 * a script's, only the data attributes are copied.
 * @param {Element} target
 * @param {Element} source
 */
function morph(target, source) {
  const kept = source.hasAttribute('data-keep');
  for (const name of new Set([...target.getAttributeNames(), ...source.getAttributeNames()])) {
    if (name === 'open' || (kept && !name.startsWith('data-'))) continue;
    const value = source.getAttribute(name);
    if (value === null) target.removeAttribute(name);
    else if (value !== target.getAttribute(name)) target.setAttribute(name, value);
  }
  if (!kept) patch(target, ...source.childNodes);
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.getAttribute('id') : null);

/**
 * @param {Node} a
 * @param {Node} b
 */
function alike(a, b) {
  /** @param {Node} node */
  const kept = (node) => node instanceof Element && node.hasAttribute('data-keep');
  return a.nodeName === b.nodeName && idOf(a) === idOf(b) && kept(a) === kept(b);
}

/**
 * Gives an element new children. Listeners on the new nodes are lost. A child that is in its place already is left alone.
 * @param {Element} target
 * @param {(Node | string)[]} children
 */
export function patch(target, ...children) {
  const byId = new Map([...target.children].map((child) => [idOf(child), child]));
  let cursor = target.firstChild;
  /** @param {Node | null} end */
  const dropUntil = (end) => {
    while (cursor && cursor !== end) {
      const next = cursor.nextSibling;
      cursor.remove();
      cursor = next;
    }
  };
  for (const wanted of children.map((child) => (typeof child === 'string' ? new Text(child) : child))) {
    const match = idOf(wanted) ? byId.get(idOf(wanted)) : cursor;
    if (!match || !alike(match, wanted)) {
      target.insertBefore(wanted, cursor);
      continue;
    }
    if (match.parentNode) dropUntil(match);
    else target.insertBefore(match, cursor);
    cursor = match.nextSibling;
    if (match === wanted) continue;
    if (match instanceof Element && wanted instanceof Element) morph(match, wanted);
    else if (match.nodeValue !== wanted.nodeValue) match.nodeValue = wanted.nodeValue;
  }
  dropUntil(null);
}
