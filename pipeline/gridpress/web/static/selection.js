// Selecting several puzzles, and the bar that moves or removes them.

import { count, dialog, el, iconButton } from "./dom.js";
import { takesText } from "./editing.js";
import { setText } from "./keyed.js";
import { cardAt, list, selectedCards, shownCards } from "./list.js";
import { moveToEnd, remove } from "./ordering.js";

const words = el("strong", { role: "status" });
const button = (label, onclick) => el("button", { type: "button", onclick }, label);
const mover = button("Move to…", chooseSection);

export const selectionBar = el(
  "div",
  { class: "selection row", role: "group", "aria-label": "Selected puzzles", hidden: true },
  words,
  button("Select all", () => select(shownCards(), true)),
  mover,
  button("Remove", () => remove(selectedCards())),
  iconButton("close", "Select none", { onclick: selectNone }),
);

let anchor = null; // where a range begins

export function drawSelection() {
  const selected = selectedCards().length;
  selectionBar.hidden = !selected;
  mover.hidden = list.sections.length < 2;
  setText(words, `${selected} selected`);
}

function select(cards, on) {
  for (const card of cards) card.selected = on;
  drawSelection();
}

function selectNone() {
  if (selectionBar.contains(document.activeElement)) selectedCards()[0]?.link.focus({ preventScroll: true });
  select(list.cards, false);
}

function chooseSection() {
  const cards = selectedCards();
  const choose = async (section) => {
    box.close();
    if (await moveToEnd(cards, section)) selectNone();
  };
  const choices = list.sections.map((section) => button(section.name, () => choose(section)));
  const box = dialog(`Move ${count(cards.length, "puzzle")} to the end of`, el("div", { class: "section-choices" }, choices));
}

/** A tick selects; so does a click on the grip, or on the picture with Ctrl. With Shift, it selects a range. */
export function onCardClick(event) {
  const card = cardAt(event.target);
  if (!card) return;
  const modified = event.shiftKey || event.ctrlKey || event.metaKey;
  if (card.grip.contains(event.target) || (modified && card.link.contains(event.target))) {
    event.preventDefault();
    card.selected = !card.selected;
  } else if (event.target !== card.check) return;
  const [from, to] = [(event.shiftKey && anchor?.item ? anchor : card).number, card.number].sort((a, b) => a - b);
  select(shownCards(list.cards.slice(from - 1, to)), card.selected);
  anchor = card;
}

export function onSelectionKey(event) {
  if (takesText(event.target)) return;
  if (event.key === "Escape") selectNone();
  if (event.key.toLowerCase() === "a" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    select(shownCards(), true);
  }
}
