/**
 * Gives an element new children by changing only what differs, so that focus, selection and scrolling survive a
 * redraw, and CSS transitions run. Listeners on the new nodes are lost. A child that is in its place already is left alone.
 * @param {Element} target
 * @param {(Node | string)[]} children
 */
export function patch(target, ...children) {
  children.forEach((child, i) => {
    const [old, fresh] = [target.childNodes[i], typeof child === 'string' ? new Text(child) : child];
    if (old === fresh) return;
    if (!old) {
      target.append(fresh);
    } else if (old instanceof Element && fresh instanceof Element && old.tagName === fresh.tagName) {
      for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of fresh.attributes)
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      patch(old, ...fresh.childNodes);
    } else if (!old.isEqualNode(fresh)) {
      old.replaceWith(fresh);
    }
  });
  while (target.childNodes.length > children.length) target.lastChild?.remove();
}
