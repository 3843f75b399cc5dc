// What a puzzle's clues allow, and the changes that finish it or thin it, each applied in one click.

import { el, fill } from "./dom.js";
import { beside, figure, gridPicture, load, noteList } from "./puzzle-parts.js";

const HEADINGS = { Clash: "Clues that clash", Logic: "How far logic goes", Spare: "Spare clues", Mends: "A step towards a fix" };

export function draftTab(view) {
  const element = el("div");

  function topic({ heading, text, changes }) {
    const item = (change) => {
      const onclick = () => view.change("replace_puzzle", { text: change.puzzle }, `Applied: ${change.text}`);
      return el("li", {}, el("span", {}, change.text), el("button", { type: "button", "aria-label": `Apply: ${change.text}`, onclick }, "Apply"));
    };
    const list = changes.length > 0 && el("ul", { class: "puzzle-changes" }, changes.map(item));
    return el("section", {}, el("h3", {}, HEADINGS[heading] ?? heading), el("p", {}, text), list);
  }

  const show = (key) =>
    load(element, key, "draft", { doing: "Counting solutions and trying changes, for up to a minute" }, (facts) => {
      const stage = el("div", {}, figure(gridPicture(facts.url("draft.svg"), "The grid, with what its clues allow"), facts.key));
      const summary = el("section", {}, el("p", { class: "puzzle-finding" }, facts.count), noteList(facts.notes));
      fill(element, beside(stage, [summary, facts.topics.map(topic), facts.longer]));
    });
  return { element, show };
}
