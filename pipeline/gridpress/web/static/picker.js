// A list of rules or genres, each by its heading and sentence, with a search box if it is long.

import { el } from "./dom.js";

const LONG = 9;

/** `row(offer)` gives the controls for one. `noun` is what they are, in the plural. */
export function picker(offers, noun, row) {
  const items = offers.map((offer) => el("li", {}, row(offer)));
  const nothing = el("p", { class: "note", role: "status" });

  function narrow(event) {
    const words = event.target.value.toLowerCase().split(/\s+/);
    offers.forEach((offer, index) => {
      const text = `${offer.name} ${offer.heading} ${offer.sentence}`.toLowerCase();
      items[index].hidden = !words.every((word) => text.includes(word));
    });
    nothing.textContent = items.every((item) => item.hidden) ? `None of the ${noun} has those words.` : "";
  }

  const label = `Search ${offers.length} ${noun}`;
  const onkeydown = (event) => event.key === "Enter" && event.preventDefault(); // it must not send a form
  const search = el("input", { type: "search", "aria-label": label, placeholder: label, oninput: narrow, onkeydown });
  return el("div", { class: "picker" }, offers.length > LONG && search, el("ul", { onkeydown: step }, items), nothing);
}

function step(event) {
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const rows = [...event.currentTarget.querySelectorAll("li:not([hidden])")];
  if (!move || event.target.type === "number") return;
  event.preventDefault();
  rows[rows.indexOf(event.target.closest("li")) + move]?.querySelector("button, input")?.focus();
}

/** The words of one row. */
export function described({ heading, sentence, reasons = [], against }) {
  return el(
    "span",
    { class: "described" },
    el("b", {}, heading),
    " ",
    el("span", {}, sentence),
    reasons.length > 0 && el("small", { class: "for" }, ` ${reasons.join(" · ")}`),
    against && el("small", { class: "against" }, ` ${against}`),
  );
}
