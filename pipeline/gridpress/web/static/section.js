// One section: its heading and cards in the list, and its line in the contents.

import { idOf } from "./card.js";
import { announce, count, el, genreName, icon, iconButton, tell } from "./dom.js";
import { editable } from "./editing.js";
import { arrange, setText } from "./keyed.js";
import { change, sectionName, state } from "./state.js";

export class Section {
  item = null; // the section, as /api/book gives it
  index = 0;
  cards = [];

  constructor(onAdd) {
    this.title = editable({}, "set_section", (title) => ({ section: idOf(this), values: { title } }));
    this.count = el("span", { class: "note" });
    this.up = iconButton("up", "Move up", { onclick: () => this.moveTo(() => this.index - 1) });
    this.down = iconButton("down", "Move down", { onclick: () => this.moveTo(() => this.index + 1) });
    this.remover = iconButton("remove", "Remove", { onclick: () => this.remove() });
    this.splitter = el("button", { type: "button", class: "quiet", onclick: () => this.split() }, "Split by genre");
    this.list = el("div", { class: "rows", role: "list", onfocusin: ({ target }) => this.#stopAt(this.cards.find((card) => card.element.contains(target))) });
    const add = el("button", { type: "button", class: "quiet", onclick: () => onAdd(this) }, icon("plus"), "Add some");
    this.vacant = el("p", { class: "vacant note" }, "No puzzles yet. Drag some here.", add);
    const heading = el("header", {}, el("h2", {}, this.title.input), this.count, this.splitter, this.up, this.down, this.remover);
    this.element = el("section", { class: "section", tabindex: -1 }, heading, this.list, this.vacant);

    this.lineName = el("span", { class: "name" });
    this.lineCount = el("span", { class: "note" });
    this.lineButton = el("button", { type: "button", onclick: () => this.visit() }, this.lineName, this.lineCount);
    this.line = el("li", {}, el("span", { class: "grip", title: "Drag to reorder" }, icon("grip")), this.lineButton);
  }

  get name() {
    return sectionName(this.item, this.index);
  }

  draw() {
    const { name, index, cards } = this;
    const sections = state.book.sections.length;
    const { implicit, unmade } = this.item;
    this.title.show(this.item.title);
    this.title.input.placeholder = implicit ? `${name} (printed as a chapter for each genre)` : `${name} (printed with the names of its genres)`;
    this.title.input.ariaLabel = `Title of section ${index + 1}`;
    this.element.ariaLabel = name;
    this.up.ariaLabel = `Move up: ${name}`;
    this.down.ariaLabel = `Move down: ${name}`;
    this.remover.ariaLabel = `Remove section: ${name}`;
    this.remover.title = "Remove this section and its puzzles";
    this.up.hidden = this.down.hidden = this.remover.hidden = sections < 2 && !this.item.title;
    this.up.ariaDisabled = String(index === 0);
    this.down.ariaDisabled = String(index === sections - 1);
    this.vacant.hidden = cards.length > 0 || unmade > 0;
    setText(this.count, count(cards.length, "puzzle") + (unmade ? `, and ${unmade} to be made when the book is built` : ""));
    setText(this.lineName, name);
    setText(this.lineCount, String(cards.length));
    this.lineButton.ariaLabel = `Go to ${name}, ${count(cards.length, "puzzle")}`;
  }

  #genres() {
    const every = this.cards.map((card) => card.facts);
    const titled = new Map(every.filter((facts) => facts.genreTitle).map((facts) => [facts.genre, facts]));
    return every.map((facts) => (facts.genre ? genreName(titled.get(facts.genre) ?? facts) : "Other puzzles"));
  }

  /** A drawing's genre is known only once it has a verdict. */
  offerSplit() {
    const hide = Boolean(this.item.title) || this.cards.some((card) => !card.verdict) || new Set(this.#genres()).size < 2;
    if (hide !== this.splitter.hidden) this.splitter.hidden = hide;
  }

  async split() {
    const made = new Set(this.#genres()).size;
    if (!(await change("split_section", () => ({ section: idOf(this), titles: this.#genres() })))) return;
    (this.element.isConnected ? this.element : document.querySelector("main")).focus({ preventScroll: true });
    tell(`Made ${count(made, "section")}.`, { undo: () => change("undo") });
  }

  /** Put the cards that the filter lets through in rows, which the browser skips while they are out of sight. */
  place(columns) {
    const cards = this.cards.filter((card) => !card.element.hidden);
    const focused = cards.find((card) => card.element.contains(document.activeElement));
    this.#stopAt(focused ?? cards.find((card) => card.current) ?? cards[0]);
    const shown = cards.map((card) => card.element);
    const rows = [...this.list.children].slice(0, Math.ceil(shown.length / columns));
    while (rows.length * columns < shown.length) rows.push(el("div", { class: "cards" }));
    arrange(this.list, rows);
    rows.forEach((row, index) => arrange(row, shown.slice(index * columns, (index + 1) * columns)));
  }

  #stopAt(current) {
    for (const card of this.cards) if (card.current !== (card === current)) card.current = card === current;
  }

  visit() {
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView();
  }

  /** `place()` is the index that it shall have. */
  async moveTo(place) {
    if (!state.book.sections[place()] || place() === this.index) return;
    if (!(await change("move_section", () => ({ section: idOf(this), index: place() })))) return;
    announce(`${this.name} is now section ${this.index + 1} of ${state.book.sections.length}.`);
    if (this.element.contains(document.activeElement)) document.activeElement.scrollIntoView({ block: "nearest" });
  }

  async remove() {
    const what = `“${this.name}”${this.cards.length ? ` and its ${count(this.cards.length, "puzzle")}` : ""}`;
    const near = this.element.nextElementSibling ?? this.element.previousElementSibling;
    if (!(await change("remove_section", () => ({ section: idOf(this) })))) return;
    (near?.isConnected ? near : document.querySelector("main")).focus({ preventScroll: true });
    tell(`Removed ${what}.`, { undo: () => change("undo") });
  }
}
