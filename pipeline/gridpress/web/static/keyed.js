// Keeping elements from one state of the book to the next, so that focus, typed text and pictures stay.

/**
 * A view for each item: an old one where its `item` agrees by one of `likenesses`, tried in order, or else a new one.
 * Nothing in a book file has a lasting name, so likeness is all there is to go by.
 */
export function match(oldViews, items, likenesses, make) {
  const free = new Set(oldViews);
  const views = items.map(() => null);
  for (const likeness of likenesses) {
    const alike = new Map();
    for (const view of free) {
      const mark = likeness(view.item);
      if (!alike.has(mark)) alike.set(mark, []);
      alike.get(mark).push(view);
    }
    items.forEach((item, index) => free.delete((views[index] ??= alike.get(likeness(item))?.shift())));
  }
  for (const view of free) view.item = null;
  return items.map((item, index) => Object.assign(views[index] ?? make(), { item }));
}

/** Make these the parent's children, moving few. */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let here = parent.firstElementChild;
  for (const child of children) {
    if (child === here || child === here?.nextElementSibling) here = child.nextElementSibling;
    else parent.insertBefore(child, here);
  }
}

/** An element that is moved loses the focus; this gives it back. */
export function keepingFocus(redraw) {
  const focused = document.activeElement;
  redraw();
  if (focused?.isConnected && document.activeElement !== focused) focused.focus({ preventScroll: true });
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
