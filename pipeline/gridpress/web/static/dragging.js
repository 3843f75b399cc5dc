// Dragging by pointer events, which a mouse, a pen and a finger all send.

import { el } from "./dom.js";

const SLACK = 6; // pixels that a click may wander
const EDGE = 70; // how near the window's top or bottom a drag scrolls it

/**
 * Follow the pointer of a `pointerdown` event. Once it has moved, `begin()` gives `{ label, elements }`: what is carried.
 * `aim(element, x, y)` gives the place under it, `{ element, side }` with whatever else `drop(place)` needs, or null.
 */
export function drag(down, { begin, aim, drop }) {
  if (down.button !== 0 || !down.isPrimary) return;
  const listening = new AbortController();
  const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal, capture: true });
  let [x, y] = [down.clientX, down.clientY];
  let carried = null;
  let ghost, frame, place;

  function mark(next) {
    if (next?.element !== place?.element || next?.side !== place?.side) {
      place?.element.removeAttribute("data-drop");
      next?.element.setAttribute("data-drop", next.side);
    }
    place = next;
  }

  function look() {
    const under = document.elementFromPoint(x, y);
    mark(under && aim(under, x, y));
    return under;
  }

  function follow() {
    ghost.style.translate = `min(${x + 14}px, 100vw - 100% - 1.5rem) ${y + 14}px`;
    const top = document.getElementById("top").offsetHeight + EDGE;
    const beyond = Math.min(0, y - top) + Math.max(0, y - innerHeight + EDGE);
    if (!look()?.closest("nav")) scrollBy(0, beyond / 3);
    frame = requestAnimationFrame(follow);
  }

  function letGo() {
    cancelAnimationFrame(frame);
    mark(null);
    ghost?.remove();
    carried?.elements.forEach((element) => element.classList.remove("carried"));
  }

  on("pointermove", (event) => {
    if (event.pointerId !== down.pointerId) return;
    [x, y] = [event.clientX, event.clientY];
    if (carried || Math.hypot(x - down.clientX, y - down.clientY) < SLACK) return;
    carried = begin();
    carried.elements.forEach((element) => element.classList.add("carried"));
    ghost = el("div", { class: "ghost", "aria-hidden": "true" }, carried.label);
    document.body.append(ghost);
    getSelection().removeAllRanges();
    follow();
  });
  on("keydown", (event) => event.key === "Escape" && carried && (event.stopPropagation(), letGo()));
  on("selectstart", (event) => event.preventDefault());
  on("pointercancel", () => (letGo(), listening.abort()));
  on("pointerup", (event) => {
    if (event.pointerId !== down.pointerId) return;
    if (ghost?.isConnected) look();
    const reached = place;
    letGo();
    listening.abort();
    if (!carried) return;
    swallowClick();
    if (reached) drop(reached);
  });
}

function swallowClick() {
  const swallow = (event) => (event.preventDefault(), event.stopPropagation());
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
