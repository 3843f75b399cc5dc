// What the tabs of a puzzle share: fetching a part of it while the user waits, and showing its grids.

import { el, fill } from "./dom.js";
import { get } from "./server.js";
import { state } from "./state.js";

const PATIENCE_MS = 200; // a quicker answer needs no waiting state
const LONGER_SECONDS = 600;
const MOST_ENLARGED = 1.6;

/**
 * Fetch a part, and call `draw(facts)`. Until then `slot` shows what is being done, with a way to cancel, or why it failed.
 * The facts gain `url(name)` for their files, and `longer`: a button that allows more time, if that may help.
 * Returns a function that gives up, which also stops the server's work.
 */
export function load(slot, key, part, { doing, query = {}, onwait, onfail }, draw) {
  let controller;
  const button = (label, onclick) => el("button", { type: "button", onclick }, label);
  const replace = (...children) => {
    const focused = slot.contains(document.activeElement);
    fill(slot, children).inert = false;
    if (focused) slot.querySelector("button")?.focus();
  };

  async function start(asked) {
    const { signal } = (controller = new AbortController());
    const again = button("Try again", () => start(asked));
    const cancel = () => (controller.abort(), replace(waiting(el("p", {}, "Cancelled."), again)));
    const wait = () => {
      if (signal.aborted) return;
      replace(waiting(el("p", {}, `${doing}…`), el("progress", { "aria-label": doing }), button("Cancel", cancel)));
      onwait?.();
    };
    const timer = setTimeout(wait, PATIENCE_MS);
    let facts;
    try {
      facts = await get(`/api/puzzle/${encodeURIComponent(key)}/${part}?${new URLSearchParams(asked)}`, { signal });
    } catch (error) {
      if (signal.aborted) return;
      replace(el("p", { class: "problem", role: "alert" }, error.message), again);
      return onfail?.();
    } finally {
      clearTimeout(timer);
    }
    if (signal.aborted) return;
    slot.inert = false;
    const more = { ...asked, seconds: LONGER_SECONDS };
    const longer = facts.outOfTime && asked.seconds !== LONGER_SECONDS && button("Allow ten minutes", () => (controller.abort(), start(more)));
    draw({ ...facts, longer, url: (name) => facts.files.replace("*", encodeURIComponent(name)) });
  }

  slot.inert = true; // what it shows may be of the puzzle before a change
  start(query);
  return () => controller.abort();
}

/** A query that does not wait long for a proof that has already run out of time. */
export function briefly(key) {
  return state.cards[key]?.verdict === "timeout" ? { seconds: 1 } : {};
}

function waiting(...children) {
  return el("div", { class: "puzzle-waiting", role: "status" }, children);
}

/** A grid that fills its room, though a small one is not blown up without limit. */
export function gridPicture(src, alt) {
  const onload = () => picture.style.setProperty("--most", `${picture.naturalWidth * MOST_ENLARGED}px`);
  const picture = el("img", { src, alt, onload });
  return picture;
}

export function figure(picture, caption) {
  return el("figure", {}, picture, caption && el("figcaption", {}, caption));
}

/** Grids on paper, with their words beside them, and perhaps something beneath. */
export function beside(stage, side, beneath) {
  stage.classList.add("puzzle-stage");
  return el("div", { class: "puzzle-columns" }, el("div", { class: "puzzle-main" }, stage, beneath), el("div", { class: "puzzle-side" }, side));
}

export function noteList(notes) {
  return notes.length > 0 && el("ul", { class: "puzzle-notes" }, notes.map((note) => el("li", {}, note)));
}
