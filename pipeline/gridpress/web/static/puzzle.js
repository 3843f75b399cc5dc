// The view of one puzzle: its heading and tabs, and following the puzzle when a change gives it a new key.

import { el, fill, genreName, icon, iconButton, stars, tell, verdict } from "./dom.js";
import { copiesTab } from "./puzzle-copies.js";
import { draftTab } from "./puzzle-draft.js";
import { overviewTab } from "./puzzle-overview.js";
import { textTab } from "./puzzle-text.js";
import { walkthroughTab } from "./puzzle-walkthrough.js";
import { allPuzzles, change, go, puzzleByKey, state, subscribe } from "./state.js";

// A tab is made once for each puzzle. Its `show(key)` fills it, and returns a function that stops its work.
const TABS = [
  { name: "overview", label: "Puzzle", make: overviewTab },
  { name: "meanings", label: "Meanings", make: meaningsTab },
  { name: "walkthrough", label: "Walkthrough", make: walkthroughTab },
  { name: "draft", label: "Clues and fixes", make: draftTab },
  { name: "text", label: "Text and genre", make: textTab },
  { name: "copies", label: "Copy and download", make: copiesTab },
];

export function show(container, key) {
  const view = new PuzzleView(container);
  view.open(puzzleByKey(key));
  const unsubscribe = subscribe((_, what) => (what === "book" ? view.follow() : view.drawHeading()));
  const turnTo = (next) => next === view.entry?.key || view.open(puzzleByKey(next));
  return Object.assign(() => (unsubscribe(), view.stop?.()), { turnTo });
}

class PuzzleView {
  entry = null;
  tab = "overview";

  constructor(container) {
    this.container = container;
    this.heading = el("div", { class: "puzzle-name" });
    this.place = el("span", { class: "note" });
    this.previous = iconButton("left", "Previous puzzle", { onclick: () => this.turn(-1) });
    this.next = iconButton("right", "Next puzzle", { onclick: () => this.turn(1) });
    this.buttons = new Map(TABS.map(({ name, label }) => [name, this.tabButton(name, label)]));
    this.panel = el("div", { id: "puzzle-panel", role: "tabpanel", tabindex: "-1" });
    const back = el("a", { href: "#/puzzles", class: "button quiet" }, "All puzzles");
    const remove = el("button", { type: "button", class: "quiet", onclick: () => this.remove() }, icon("remove"), "Remove");
    const tabs = { class: "tabs", role: "tablist", "aria-label": "This puzzle", onkeydown: (event) => this.moveAmongTabs(event) };
    this.element = el(
      "article",
      { class: "puzzle" },
      el("header", {}, this.heading, el("nav", { "aria-label": "Other puzzles" }, back, this.previous, this.place, this.next)),
      el("div", { class: "puzzle-bar" }, el("div", tabs, [...this.buttons.values()]), remove),
      this.panel,
    );
  }

  tabButton(name, label) {
    const onclick = (event) => {
      this.choose(name);
      if (event.detail) this.panel.focus({ preventScroll: true }); // after a real click, arrows belong to the tab's content
    };
    return el("button", { type: "button", role: "tab", id: `tab-${name}`, "aria-controls": "puzzle-panel", onclick }, label);
  }

  moveAmongTabs(event) {
    const buttons = [...this.buttons.values()].filter((button) => !button.hidden);
    const at = buttons.indexOf(event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    buttons.at(to).focus();
    buttons.at(to).click();
  }

  /** Show another puzzle, on the same tab. */
  open(entry) {
    this.stop?.();
    if (this.entry?.error) this.tab = "overview"; // it had no other than its text
    Object.assign(this, { entry, stop: null, made: new Map(), drawing: false, keys: allPuzzles().map((each) => each.key) });
    if (!entry) return fill(this.container, gone());
    this.wanted = entry.key;
    if (!this.element.isConnected) fill(this.container, this.element);
    this.choose(this.tab === "meanings" ? "overview" : this.tab);
  }

  choose(name) {
    this.stop?.();
    this.tab = this.entry.error ? "text" : name;
    if (!this.made.has(this.tab)) this.made.set(this.tab, TABS.find((tab) => tab.name === this.tab).make(this));
    const { element, show } = this.made.get(this.tab);
    if (!element.isConnected) fill(this.panel, element);
    this.panel.setAttribute("aria-labelledby", `tab-${this.tab}`);
    this.drawHeading();
    this.stop = show(this.entry.key);
  }

  /** Find the puzzle again in a book that has changed. */
  follow() {
    if (this.removing) return;
    if (!this.entry) return this.open(puzzleByKey(this.wanted));
    const before = this.entry;
    const found = successor(before, this.keys);
    if (!found) return this.open(null);
    Object.assign(this, { entry: found, wanted: found.key, keys: allPuzzles().map((each) => each.key) });
    if (found.key === before.key) return this.drawHeading();
    location.replace(address(found));
    const mended = before.error && !this.made.get("text").isChanged();
    this.choose(mended ? "overview" : this.tab);
  }

  get index() {
    return allPuzzles().findIndex((each) => each.id === this.entry.id);
  }

  drawHeading() {
    if (!this.entry || this.removing) return;
    const { entry, index } = this;
    const card = state.cards[entry.key] ?? {};
    const learnt = this.learnt?.key === entry.key ? this.learnt : {};
    const genre = learnt.genre ?? (card.genre && genreName(card));
    const facts = [
      verdict(entry.error ? "unreadable" : (learnt.verdict ?? card.verdict)),
      card.guess && "by a guessed reading",
      [entry.title && genre, card.size].filter(Boolean).join(" "),
      card.stars && stars(card.stars),
      entry.author && `by ${entry.author}`,
    ];
    fill(
      this.heading,
      el("h2", { dir: "auto" }, entry.title || genre || (entry.error ? `Puzzle ${index + 1}` : "Drawing")),
      el("p", {}, facts.filter(Boolean).map((fact) => el("span", {}, fact))),
    );
    this.place.textContent = `${index + 1} of ${this.keys.length}`;
    this.previous.setAttribute("aria-disabled", index === 0);
    this.next.setAttribute("aria-disabled", index === this.keys.length - 1);
    const hasMeanings = this.drawing || this.tab === "meanings" || (learnt.verdict ?? card.verdict) === "unverified";
    for (const [name, button] of this.buttons) {
      button.hidden = (name !== "text" && Boolean(entry.error)) || (name === "meanings" && !hasMeanings);
      button.tabIndex = name === this.tab ? 0 : -1;
      button.setAttribute("aria-selected", name === this.tab);
    }
  }

  /** Take what the proof found out, for the heading and the tabs. */
  learn(key, facts) {
    this.learnt = { ...facts, key };
    this.drawing ||= facts.drawing;
    this.drawHeading();
  }

  /** Go to a tab from a button that is about to vanish. */
  leadTo(name) {
    this.choose(name);
    this.panel.focus({ preventScroll: true });
  }

  /** Change this puzzle from a button that is about to vanish, and offer to undo that. */
  async change(op, args, done) {
    this.panel.focus({ preventScroll: true });
    if (await change(op, () => ({ id: this.entry?.id, ...args }))) tell(done, { undo: () => change("undo") });
  }

  turn(by) {
    const entry = allPuzzles()[this.index + by];
    if (!entry) return;
    this.open(entry); // by place, as the same puzzle may stand in the book twice
    go(address(entry));
  }

  async remove() {
    if (this.removing) return;
    const { entry, index } = this;
    this.removing = true;
    const book = await change("remove", { ids: [entry.id] });
    this.removing = false;
    if (!this.element.isConnected) return;
    if (!book) return this.follow();
    const next = allPuzzles()[index] ?? allPuzzles().at(-1);
    this.open(next);
    location.replace(next ? address(next) : "#/puzzles");
    const undo = async () => (await change("undo")) && puzzleByKey(entry.key) && go(address(entry));
    tell(entry.title ? `Removed “${entry.title}”.` : "Removed the puzzle.", { undo });
  }
}

/** The puzzle as it now is. One that was edited has a new key in its old place; one that was moved keeps its key. */
function successor(entry, keys) {
  const puzzles = allPuzzles();
  const inPlace = puzzles.find((each) => each.id === entry.id);
  const sameCount = puzzles.length === keys.length;
  if (inPlace?.key === entry.key) return inPlace;
  if (inPlace && sameCount && puzzles.every((each, index) => each === inPlace || each.key === keys[index])) return inPlace;
  return puzzleByKey(entry.key) ?? (inPlace && sameCount && !keys.includes(inPlace.key) ? inPlace : null);
}

function address(entry) {
  return `#/puzzle/${encodeURIComponent(entry.key)}`;
}

function gone() {
  return el(
    "div",
    { class: "empty" },
    el("h2", {}, "This puzzle is not in the book"),
    el("p", {}, "It was removed, or it has changed since this address was made."),
    el("a", { class: "button", href: "#/puzzles" }, "All puzzles"),
  );
}

function meaningsTab() {
  const element = el("div");
  const show = (key) => {
    let left = false;
    const shown = import("./meanings.js").then((module) => left || module.show(fill(element), key));
    shown.catch((error) => fill(element, el("p", { class: "problem", role: "alert" }, error.message)));
    return () => ((left = true), shown.then((leave) => typeof leave === "function" && leave(), () => {}));
  };
  return { element, show };
}
