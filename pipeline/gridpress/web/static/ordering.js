// Moving and removing puzzles and sections, by dragging and by keyboard.

import { idOf } from "./card.js";
import { announce, count, tell } from "./dom.js";
import { drag } from "./dragging.js";
import { cardAt, list, sectionAt, shownCards, withSelected } from "./list.js";
import { change } from "./state.js";

const ARROWS = { ArrowLeft: [-1, false], ArrowRight: [1, false], ArrowUp: [-1, true], ArrowDown: [1, true] };

function nameOf(cards) {
  return cards.length > 1 ? count(cards.length, "puzzle") : cards[0].item.title || `puzzle ${cards[0].number}`;
}

function others(section, cards) {
  return section.cards.filter((card) => !cards.includes(card));
}

/** `place()` gives a section, and an index among its puzzles that stay. It is asked once earlier moves are done. */
async function move(cards, place) {
  const name = nameOf(cards);
  const args = () => {
    const { section, index } = place();
    return { ids: cards.map(idOf), section: idOf(section), index };
  };
  if (!(await change("move", args))) return null;
  const { section } = cards[0];
  return `Moved ${name} to ${section.name}, place ${section.cards.indexOf(cards[0]) + 1} of ${section.cards.length}.`;
}

export async function moveToEnd(cards, section) {
  const done = await move(cards, () => ({ section, index: others(section, cards).length }));
  if (done) tell(done, { undo: () => change("undo") });
  return done;
}

export async function remove(cards) {
  const name = nameOf(cards);
  const staying = shownCards().filter((card) => !cards.includes(card));
  const next = staying.find((card) => card.number > cards[0].number) ?? staying.at(-1);
  if (!(await change("remove", () => ({ ids: cards.map(idOf) })))) return;
  (next?.item ? next.link : document.querySelector("main")).focus({ preventScroll: true });
  tell(`Removed ${name}.`, { undo: () => change("undo") });
}

/** Where an arrow takes cards: along their section, and from its end into the next. Null at the book's ends. */
function stepFrom(cards, [direction, byRow]) {
  const { section } = cards[0];
  const [from, last] = [section.cards.indexOf(cards[0]), others(section, cards).length];
  const index = Math.max(0, Math.min(last, from + direction * (byRow ? list.columns : 1)));
  if (index !== from) return { section, index };
  const next = list.sections[section.index + direction];
  return next ? { section: next, index: direction > 0 ? 0 : others(next, cards).length } : null;
}

let stepping = false;

async function moveByKey(card, arrow, repeated) {
  if (stepping && repeated) return; // a key that is held down must not run ahead of the saving
  const cards = withSelected(card);
  if (!stepping && !stepFrom(cards, arrow)) return announce(`Already at the ${arrow[0] < 0 ? "start" : "end"} of the book.`);
  const stay = () => ({ section: cards[0].section, index: cards[0].section.cards.indexOf(cards[0]) });
  stepping = true;
  const done = await move(cards, () => stepFrom(cards, arrow) ?? stay());
  stepping = false;
  if (done) announce(done);
  card.element.scrollIntoView({ block: "nearest" });
}

function neighbour(card, [direction, byRow]) {
  const [all, near] = [shownCards(), shownCards(card.section.cards)];
  if (!byRow) return all[all.indexOf(card) + direction];
  const edge = near.at(direction > 0 ? -1 : 0);
  const beyond = edge.element.parentNode === card.element.parentNode ? all[all.indexOf(edge) + direction] : edge;
  return near[near.indexOf(card) + direction * list.columns] ?? beyond;
}

export function onCardKey(event) {
  const card = cardAt(event.target);
  if (!card || event.target.matches(".editable") || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  if (arrow && (event.target === card.grip || event.shiftKey)) moveByKey(card, arrow, event.repeat);
  else if (arrow) focusOn(neighbour(card, arrow));
  else if (event.key === "Home" || event.key === "End") focusOn(shownCards().at(event.key === "Home" ? 0 : -1));
  else if (event.key === " " && event.target === card.link) card.check.click();
  else if (event.key === "Delete" || event.key === "Backspace") event.repeat || remove(withSelected(card));
  else return;
  event.preventDefault();
}

function focusOn(card) {
  const reveal = () => card?.link === document.activeElement && card.element.scrollIntoView({ block: "nearest" });
  card?.link.focus({ preventScroll: true });
  reveal();
  requestAnimationFrame(() => requestAnimationFrame(reveal)); // by then the rows around it have their true heights
}

/** A finger drags by a grip only, as elsewhere it scrolls. */
export function onPointerDown(event) {
  const { target } = event;
  if (!target.closest(event.pointerType === "touch" ? ".grip" : ".grip, .picture, .contents li")) return;
  const card = cardAt(target);
  if (card) dragCards(event, withSelected(card));
  else dragSection(event, sectionAt(target));
}

function dragCards(event, cards) {
  drag(event, {
    begin: () => ({ label: `Move ${nameOf(cards)}`, elements: cards.map((card) => card.element) }),
    aim(under, x, y) {
      const section = sectionAt(under);
      if (!section) return null;
      if (section.line.contains(under)) return { section, element: section.line, side: "into" };
      const card = cardAt(under) ?? nearest(shownCards(section.cards), x, y);
      if (!card) return { section, element: section.vacant, side: "into" };
      const box = card.element.getBoundingClientRect();
      return { section, card, element: card.element, side: x < box.left + box.width / 2 ? "before" : "after" };
    },
    async drop({ section, card, side }) {
      if (!card) return moveToEnd(cards, section);
      const index = () => others(section, cards).filter((other) => other.number < card.number + (side === "after")).length;
      if (cards.every((each, offset) => section.cards[index() + offset] === each)) return;
      const done = await move(cards, () => ({ section, index: index() }));
      if (done) announce(done);
    },
  });
}

/** The nearest card of the nearest row. */
function nearest(cards, x, y) {
  let [best, least] = [null, Infinity];
  for (const card of cards) {
    const { left, right, top, bottom } = card.element.getBoundingClientRect();
    const distance = Math.max(left - x, x - right, 0) + 1000 * Math.max(top - y, y - bottom, 0);
    if (distance < least) [best, least] = [card, distance];
  }
  return best;
}

function dragSection(event, section) {
  drag(event, {
    begin: () => ({ label: `Move ${section.name}`, elements: [section.line] }),
    aim(under) {
      const other = sectionAt(under);
      if (!other || other === section) return null;
      return { other, element: other.line, side: other.index < section.index ? "before" : "after" };
    },
    drop: ({ other }) => section.moveTo(() => other.index),
  });
}
