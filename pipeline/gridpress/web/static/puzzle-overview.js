// A puzzle before and after, with its verdict and its rules.

import { el, fill } from "./dom.js";
import { details } from "./puzzle-details.js";
import { beside, briefly, figure, gridPicture, load, noteList } from "./puzzle-parts.js";
import { state } from "./state.js";

const VERDICTS = {
  unique: "It is proved to have exactly one solution.",
  multiple: "It has more than one solution, so it cannot go to print. Rings mark where two of them differ.",
  none: "No answer meets all of its clues, so it cannot go to print.",
  mismatch: "It has one solution, but not the one that came with it, so it cannot go to print. Rings mark where they differ.",
  unverified: "Not all of it was understood, so nothing is proved.",
  timeout: "The search gave out before it could tell, so nothing is proved.",
};

export function overviewTab(view) {
  const [stage, finding, rules] = [el("div"), el("section", { "aria-label": "Verdict" }), el("section", { class: "puzzle-rules" })];
  const form = details(view);
  const element = beside(stage, [finding, rules], form.element);

  function show(key) {
    const draw = (facts) => {
      view.learn(key, facts);
      form.update(facts);
      fill(stage, facts.grids.map(({ file, caption }) => figure(gridPicture(facts.url(file), caption), facts.grids.length > 1 && caption)));
      fill(rules, rulesOf(facts));
    };
    // While a slow proof runs, show all that needs none.
    let stopUnproved;
    const unproved = () => (stopUnproved ??= load(el("div"), key, "proof", { query: { seconds: 0 } }, draw));
    const stop = load(finding, key, "proof", { doing: "Proving", query: briefly(key), onwait: unproved, onfail: unproved }, (facts) => {
      stopUnproved?.();
      draw(facts);
      const notes = (facts.longer && state.cards[key]?.verdict === "timeout" && state.cards[key].notes) || facts.notes;
      fill(finding, verdictOf({ ...facts, notes }, view));
    });
    form.update();
    return () => (stop(), stopUnproved?.());
  }
  return { element, show };
}

function verdictOf(facts, view) {
  const { verdict, offers } = facts;
  const trusted = verdict === "unverified" && view.entry.trust;
  const button = (label, onclick) => el("button", { type: "button", onclick }, label);
  const buttons = [
    offers.map(({ label, values }) => button(label, () => view.change("set_puzzle", { values }, "Saved how this puzzle is read."))),
    facts.withoutStored && button("Drop the stored solution", () => view.change("replace_puzzle", { text: facts.withoutStored }, "Dropped the stored solution.")),
    facts.guess && button("Read it another way", () => view.leadTo("meanings")),
    verdict === "unverified" && button("Say what it means", () => view.leadTo("meanings")),
    ["multiple", "none"].includes(verdict) && button("Find a fix", () => view.leadTo("draft")),
    facts.longer,
  ].flat().filter(Boolean);
  if (!trusted) buttons[0]?.classList.add("primary");
  let text = VERDICTS[verdict];
  if (facts.guess && verdict === "unique") text = "It has exactly one solution under the rules below, but those are a guess. Please check them.";
  else if (verdict === "unique" && facts.setterAdds) text = "It is proved to have exactly one solution, without what the setter adds below.";
  return [
    el("p", { class: "puzzle-finding" }, text),
    noteList(facts.notes),
    Object.entries(facts.codes).map(([where, code]) => el("p", { class: "note" }, `Solution code, ${where}: `, el("code", {}, code))),
    buttons.length > 0 && el("div", { class: "row" }, buttons),
    (verdict === "unverified" || view.entry.trust) && trust(view),
  ];
}

function trust(view) {
  const onchange = ({ target: { checked } }) =>
    view
      .change("set_puzzle", { values: { trust: checked || null } }, checked ? "It will be printed on trust." : "It is no longer trusted.")
      .then(() => (box.checked = Boolean(view.entry?.trust)));
  const box = el("input", { type: "checkbox", checked: Boolean(view.entry.trust), "aria-describedby": "trust-note", onchange });
  return el(
    "div",
    { class: "puzzle-trust" },
    el("label", {}, box, "Print it on trust"),
    el("p", { class: "note", id: "trust-note" }, "If it is not verified, it is printed as it was drawn, on your word that it is sound."),
  );
}

function rulesOf(facts) {
  const sample = (rule) => rule.sample && el("img", { src: facts.url(rule.sample), alt: "" });
  const item = (rule) => el("li", {}, rule.heading && [el("b", {}, rule.heading), " "], sample(rule), " ", rule.text);
  const quote = (text) => el("blockquote", { dir: "auto" }, text);
  const ours = facts.rules.length > 0 || Boolean(facts.goal);
  return [
    el("h3", {}, ours || !facts.setterText ? "Rules" : "Rules, in the setter’s words"),
    facts.goal && el("p", {}, facts.goal),
    ours && el(facts.rules[0]?.heading ? "ul" : "ol", {}, facts.rules.map(item)),
    !ours && (facts.setterText ? quote(facts.setterText) : el("p", { class: "note" }, "No rules came with this drawing.")),
    facts.setterAdds && [el("h4", {}, "The setter adds"), quote(facts.setterAdds)],
    facts.colours.length > 0 && [el("h4", {}, "Colours, as they are printed"), el("ul", {}, facts.colours.map(item))],
    facts.setterNotes && [el("h4", {}, "Notes"), quote(facts.setterNotes)],
    ours && facts.setterText && el("details", {}, el("summary", {}, "The setter’s own words, in full"), quote(facts.setterText)),
    facts.credits.length > 0 && el("p", { class: "note" }, facts.credits.join(" ")),
  ];
}
