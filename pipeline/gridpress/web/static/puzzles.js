// The Puzzles view: the box that adds them, how they stand, the contents, and the cards.

import { addingBox, offerSections } from "./adding.js";
import { announce, count, dialog, el, fill, icon, tell } from "./dom.js";
import { arrange, keepingFocus, setText } from "./keyed.js";
import { cardAt, followBook, list } from "./list.js";
import { onCardKey, onPointerDown } from "./ordering.js";
import { drawSelection, onCardClick, onSelectionKey, selectionBar } from "./selection.js";
import { onEvent, post } from "./server.js";
import { change, state, subscribe } from "./state.js";

const KEYS = [
  ["Ctrl+V", "Add what you copied"],
  ["Arrows, Home, End", "Go from puzzle to puzzle"],
  ["Tab", "Go to its controls, and then leave the section"],
  ["Enter", "Open the puzzle"],
  ["Space", "Select it; Ctrl+A selects all, and Escape none"],
  ["Shift+arrows", "Move it, or all that are selected"],
  ["Delete", "Remove it, or all that are selected"],
  ["Ctrl+Z", "Undo; with Shift, redo"],
];

const CARD_REMS = 14; // the least width of a card, with its gap

let filtering = false;
let drawnProblems = "[]";
let wasWaiting = false;
let opened = null; // the card that led away from here, and how far down the window it was

const total = el("strong");
const tally = el("span", { class: "note" });
const filter = el("button", { type: "button", class: "filter", onclick: () => setFiltering(!filtering) });
const goOn = () => post("/api/cards/resume").catch((error) => tell(error.message, { error: true }));
const resume = el("button", { type: "button", class: "resume", onclick: goOn }, "Go on checking");
const lines = el("ol");
const sections = el("div", { class: "sections", onclick: onCardClick, onkeydown: onCardKey });
const problems = el("div", { class: "book-problems" });
const welcome = el(
  "div",
  { class: "welcome" },
  el("h2", {}, "Add your first puzzles"),
  el("p", { class: "prose" }, "Paste links from Penpa+, SudokuPad, f-puzzles or puzz.link, as many as you like, or drop files anywhere on this page. Each puzzle is checked for exactly one solution."),
);
const broken = el(
  "div",
  { class: "broken-file" },
  el("h2", {}, "The book’s file cannot be read"),
  el("p", { class: "prose" }, "Nothing has been removed. Correct book.yaml in a text editor, and the book will be back here as soon as you save it."),
);
const quiet = (onclick, ...children) => el("button", { type: "button", class: "quiet", onclick }, children);
const side = el(
  "div",
  { class: "side" },
  el("div", { class: "summary" }, total, tally, filter, resume),
  el("nav", { class: "contents", "aria-label": "Sections" }, lines, quiet(addSection, icon("plus"), "Add a section")),
  el("div", { class: "keys" }, quiet(showKeys, "Keyboard shortcuts")),
);
const howToGo = el("p", { id: "how-to-go", hidden: true }, "The arrow keys go to the other puzzles.");
const howToMove = el("p", { id: "how-to-move", hidden: true }, "The arrow keys move it. Enter selects it.");
// The view outlives a visit to another, so that the selection, the filter and typed text are there on coming back.
const root = el("div", { class: "puzzles", onpointerdown: onPointerDown }, welcome, broken, addingBox, side, selectionBar, problems, sections, howToGo, howToMove);

/** `sectionId` names a section to go to. */
export function show(container, sectionId) {
  container.append(root);
  drawBook();
  const section = list.sections.find((each) => each.item.id === sectionId);
  if (section) {
    setFiltering(false);
    section.visit();
    section.title.input.focus({ preventScroll: true });
  } else if (root.matches(".bare")) addingBox.querySelector("textarea").focus();
  else comeBack();
  const stop = subscribe((_, what) => (what === "book" ? state.book.open && drawBook() : drawCards()));
  addEventListener("keydown", onSelectionKey);
  return () => {
    stop();
    removeEventListener("keydown", onSelectionKey);
    const card = root.contains(document.activeElement) && cardAt(document.activeElement);
    opened = { card, top: card ? card.element.getBoundingClientRect().top : 0, scrolled: scrollY };
  };
}

function comeBack() {
  if (!opened) return;
  const { card, top, scrolled } = opened;
  if (!card?.item || card.element.hidden) return scrollTo(0, scrolled);
  card.link.focus({ preventScroll: true });
  scrollBy(0, card.element.getBoundingClientRect().top - top);
}

/** True if the cards must be placed again. */
function measure() {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const columns = Math.max(1, Math.floor((sections.clientWidth / rem + 1) / CARD_REMS));
  if (!sections.clientWidth || columns === list.columns) return false;
  sections.style.setProperty("--columns", (list.columns = columns));
  return true;
}

function drawBook() {
  keepingFocus(() => {
    followBook();
    for (const section of list.sections) section.draw();
    arrange(sections, list.sections.map((section) => section.element));
    arrange(lines, list.sections.map((section) => section.line));
  });
  offerSections(list.sections);
  drawProblems();
  const bare = !list.cards.length && !state.book.problems.length && list.sections.length < 2 && !list.sections[0]?.item.title && !list.sections[0]?.item.unmade;
  root.classList.toggle("bare", bare);
  root.classList.toggle("broken", !list.sections.length && !Object.keys(state.book.settings).length);
  measure();
  drawCards(true);
}

function drawProblems() {
  const line = ({ text, at }) =>
    el("p", { class: "problem" }, text, at?.setting && [" ", el("a", { href: `#/book/${encodeURIComponent(at.setting)}` }, "Go to the setting")]);
  const general = state.book.problems.filter((problem) => !problem.at?.puzzle);
  const now = JSON.stringify(general);
  if (now !== drawnProblems) fill(problems, general.map(line));
  drawnProblems = now;
}

function drawCards(moved = false) {
  const counts = { proved: 0, trusted: 0, waiting: 0, attention: 0 };
  for (const card of list.cards) counts[card.standing] += 1;
  filtering &&= counts.attention > 0;
  for (const section of list.sections) {
    for (const card of section.cards) {
      card.draw();
      const hide = filtering && card.standing !== "attention" && !card.element.contains(document.activeElement);
      if (hide !== card.element.hidden) [card.element.hidden, moved] = [hide, true];
      if (hide) card.selected = false; // nothing out of sight is moved or removed
    }
    section.element.hidden = filtering && section.cards.every((card) => card.element.hidden);
    section.offerSplit();
    section.lineButton.disabled = section.element.hidden;
  }
  if (moved) keepingFocus(() => list.sections.forEach((section) => section.place(list.columns)));
  drawSummary(counts);
  drawSelection();
}

function drawSummary({ proved, trusted, waiting, attention }) {
  const parts = [proved && `${proved} proved`, trusted && `${trusted} on trust`, waiting && `${waiting} to go`];
  setText(total, count(list.cards.length, "puzzle"));
  setText(tally, proved && proved === list.cards.length ? "All proved" : parts.filter(Boolean).join(", "));
  setText(filter, `${attention} ${attention === 1 ? "needs" : "need"} attention`);
  filter.hidden = !attention;
  resume.hidden = !list.cards.some((card) => card.facts.stopped);
  filter.ariaPressed = String(filtering);
  filter.title = filtering ? "Show all puzzles again" : "Show only these";
  if (wasWaiting && !waiting) announce(`Checked. ${[tally.textContent, attention && filter.textContent].filter(Boolean).join(", ")}.`);
  wasWaiting = waiting > 0;
}

function setFiltering(on) {
  filtering = on;
  drawCards();
  scrollTo(0, 0);
}

async function addSection() {
  if (!(await change("add_section", { title: "New section" }))) return;
  setFiltering(false);
  const { title, element } = list.sections.at(-1);
  element.scrollIntoView({ block: "center" });
  title.input.focus();
  title.input.select();
}

function showKeys() {
  dialog("Keyboard shortcuts", el("dl", { class: "shortcuts" }, KEYS.map(([keys, what]) => [el("dt", {}, keys), el("dd", {}, what)])));
}

addingBox.addEventListener("added", ({ detail: id }) => {
  if (filtering) setFiltering(false);
  list.cards.find((card) => card.item.id === id)?.element.scrollIntoView({ block: "nearest" });
});
addEventListener("resize", () => measure() && drawCards(true));
onEvent("connected", () => list.cards.forEach((card) => card.retry()));
