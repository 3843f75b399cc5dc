// One puzzle in the list.

import { el, fill, genreName, iconButton, stars, verdict } from "./dom.js";
import { editable } from "./editing.js";
import { setText } from "./keyed.js";
import { state } from "./state.js";

const UNGRADED = "It was not graded in time. Open it to give it a difficulty.";

/** The place of a view's puzzle or section, at the moment when a change is sent. */
export function idOf(view) {
  if (!view.item) throw new Error("That is no longer in the book.");
  return view.item.id;
}

function placeName(source) {
  const [, file, line] = /^(.*):(\d+)$/.exec(source) ?? [];
  return line ? `Line ${line} of ${file}` : source;
}

function sentence(note) {
  return /^\p{Ll}+ /u.test(note) ? note[0].toUpperCase() + note.slice(1) : note;
}

export class Card {
  item = null; // the puzzle, as /api/book gives it
  section = null;
  number = 0;
  problems = [];
  #seen = [];
  #drawn = "";
  #key = null;
  #pictured = null;

  constructor() {
    const field = (name, placeholder) =>
      editable({ class: name, placeholder }, "set_puzzle", (text) => ({ id: idOf(this), values: { [name]: text } }));
    this.title = field("title", "Untitled");
    this.author = field("author", "Add an author");
    this.check = el("input", { type: "checkbox" });
    this.label = el("span", { class: "number" });
    this.kind = el("span", { class: "kind" });
    this.grip = iconButton("grip", "Move", { class: "quiet square grip", "aria-describedby": "how-to-move", title: "Drag, or use the arrow keys" });
    this.link = el("a", { class: "picture", draggable: "false", "aria-describedby": "how-to-go" });
    this.result = el("p", { class: "result" });
    this.why = el("p", { class: "why" });
    this.element = el(
      "div",
      { class: "card", role: "listitem" },
      this.link, // first for the keyboard, though it is shown under the head
      el("div", { class: "head" }, el("label", {}, this.check, this.label), this.kind, this.grip),
      el("div", { class: "words" }, this.title.input, this.author.input, this.result, this.why),
    );
    this.current = false;
  }

  get facts() {
    return state.cards[this.item.key] ?? {};
  }

  get verdict() {
    return this.item.error ? "unreadable" : (this.facts.verdict ?? null);
  }

  get onTrust() {
    return Boolean(this.item.trust) && ["unverified", "timeout"].includes(this.verdict);
  }

  /** "attention", "waiting", "trusted" or "proved". */
  get standing() {
    if (this.problems.length) return "attention";
    if (!this.verdict || this.verdict === "unchecked") return "waiting";
    if (this.onTrust) return "trusted";
    return this.verdict === "unique" && !this.facts.guess ? "proved" : "attention";
  }

  /** Tab stops only at a section's current card, and then at that card's controls. */
  get current() {
    return this.link.tabIndex === 0;
  }

  set current(on) {
    for (const control of [this.link, this.check, this.grip, this.title.input, this.author.input]) control.tabIndex = on ? 0 : -1;
  }

  get selected() {
    return this.check.checked;
  }

  set selected(on) {
    this.check.checked = on;
  }

  /** Touches the page only if something has changed, since all cards are asked at every event. */
  draw() {
    const { item, facts, number, standing } = this;
    if (item === this.#seen[0] && facts === this.#seen[1]) return;
    this.#seen = [item, facts];
    const now = JSON.stringify([item.key, item.title, item.author, item.trust, item.error, item.text, item.source, facts, number, this.problems]);
    if (now === this.#drawn) return;
    this.#drawn = now;
    const kind = item.error || !facts.size ? "" : `${genreName(facts)} ${facts.size}`;
    this.element.dataset.standing = standing;
    this.title.show(item.title);
    this.author.show(item.author);
    setText(this.label, String(number));
    setText(this.kind, kind);
    this.kind.title = kind;
    this.check.ariaLabel = `Select puzzle ${number}`;
    this.grip.ariaLabel = `Move puzzle ${number}`;
    this.title.input.ariaLabel = `Title of puzzle ${number}`;
    this.author.input.ariaLabel = `Author of puzzle ${number}`;
    this.title.input.hidden = this.author.input.hidden = Boolean(item.error);
    if (this.#key !== item.key || item.error) this.#drawPicture();

    const badge = verdict(this.verdict);
    if (this.onTrust) badge.textContent = "Printed on trust";
    const ungraded = facts.busy ? el("span", { class: "note" }, "Grading…") : el("span", { class: "note", title: UNGRADED }, "No stars");
    fill(this.result, badge, facts.stars > 0 ? stars(facts.stars) : this.verdict === "unique" && !facts.stopped && ungraded);
    this.link.ariaLabel = [`Open puzzle ${number}`, item.title, kind, badge.textContent].filter(Boolean).join(", ");
    const why = standing === "attention" ? this.#reasons().map(sentence).join("\n") : "";
    setText(this.why, why);
    this.why.title = why;
    this.why.hidden = !why;
  }

  #reasons() {
    const { item, facts } = this;
    if (item.error) return [item.error];
    const guessed = facts.guess ? ["Its rules are a guess. Open it to confirm them."] : [];
    const notes = this.verdict === "unique" || this.onTrust ? [] : (facts.notes ?? []);
    return [...this.problems, ...guessed, ...notes];
  }

  #drawPicture() {
    const { key, error, source, text } = this.item;
    this.#key = key;
    this.link.href = `#/puzzle/${key}`;
    const instead = (words) => fill(this.link, el("span", { class: "instead" }, words));
    const start = el("span", { class: "text", "aria-hidden": true }, text);
    if (error) return fill(this.link, el("span", { class: "unread" }, text ? start : placeName(source), el("b", {}, "Open it to mend it")));
    // An image that is kept shows its old picture until the new one has come.
    this.#pictured ??= el("img", { alt: "", loading: "lazy", decoding: "async", draggable: "false" });
    this.#pictured.onerror = () => ((this.#key = null), instead("No picture"));
    this.#pictured.src = `/picture/${key}.png`;
    if (this.#pictured.parentNode !== this.link) fill(this.link, this.#pictured);
  }

  /** Ask again for a picture that failed while the server was away. */
  retry() {
    if (this.#key === null) this.#drawPicture();
  }
}
