// The views of the book's sections and puzzles, in order, kept in step with the book.

import { addTo } from "./adding.js";
import { Card } from "./card.js";
import { match } from "./keyed.js";
import { Section } from "./section.js";
import { allPuzzles, state } from "./state.js";

export const list = { folder: null, sections: [], cards: [], columns: 1 };

const join = (...parts) => JSON.stringify(parts);
const SAME_SECTION = [
  (section) => join(section.title, section.puzzles[0]?.key),
  (section) => section.title,
  (section) => section.id,
];
const SAME_PUZZLE = [
  (puzzle) => join(puzzle.key, puzzle.source, puzzle.title, puzzle.author),
  (puzzle) => join(puzzle.key, puzzle.title, puzzle.author),
  (puzzle) => puzzle.key,
  (puzzle) => join(puzzle.id, puzzle.source), // edited where it stands
];

export function followBook() {
  const { folder, sections, problems } = state.book;
  if (folder !== list.folder) {
    for (const view of [...list.sections, ...list.cards]) view.item = null;
    Object.assign(list, { folder, sections: [], cards: [] });
  }
  list.sections = match(list.sections, sections, SAME_SECTION, () => new Section(addTo));
  // Naming a puzzle may move it out of a list of links, which changes both its key and its source.
  const puzzles = allPuzzles();
  const byPlace = puzzles.length === list.cards.length ? [(puzzle) => puzzle.id] : [];
  list.cards = match(list.cards, puzzles, [...SAME_PUZZLE, ...byPlace], () => new Card());
  let start = 0;
  list.sections.forEach((section, index) => {
    section.index = index;
    section.cards = list.cards.slice(start, (start += section.item.puzzles.length));
    for (const card of section.cards) card.section = section;
  });
  const firsts = new Map();
  list.cards.forEach((card, index) => {
    const { id, key } = card.item;
    card.number = index + 1;
    card.problems = problems.filter((problem) => problem.at?.puzzle === id).map((problem) => problem.text);
    if (firsts.has(key)) card.problems.push(`The same as puzzle ${firsts.get(key)}. Remove one of them.`);
    else firsts.set(key, card.number);
  });
}

export function cardAt(element) {
  const found = element.closest(".card");
  return found && list.cards.find((card) => card.element === found);
}

export function sectionAt(element) {
  return list.sections.find((section) => section.element.contains(element) || section.line.contains(element));
}

/** Those that the filter lets through. */
export function shownCards(cards = list.cards) {
  return cards.filter((card) => !card.element.hidden);
}

export function selectedCards() {
  return list.cards.filter((card) => card.selected);
}

/** What an action on this card concerns: the selection if the card is in it, or else the card alone. */
export function withSelected(card) {
  return card.selected ? selectedCards() : [card];
}
