// What keeps the book from being printed, with the ways out; and warnings, which do not.

import { count, el, fill, tell, verdict } from "./dom.js";
import { change, puzzleByKey } from "./state.js";

const FIRST = 4; // remarks that are shown before "Show all"
const MOST_NAMED = 10;

export function remarksPanel(settings, again) {
  const element = el("div", { class: "remarks", tabindex: -1 });
  let version = null; // whose places the remarks name
  let drawn = null;
  let [warningsOpen, whyOpen] = [false, false];

  /** The version goes with it, as the same places in a later one may be other puzzles. */
  async function act(op, args, said) {
    if (!(await change(op, { ...args, version }))) return;
    tell(said, { undo: () => change("undo") });
    element.focus({ preventScroll: true });
  }

  const idsOf = (remarks) => [...new Set(remarks.map((each) => each.at.puzzle))];
  const remove = (ids) => act("remove", { ids }, `Took ${count(ids.length, "puzzle")} out of the book.`);
  const trust = (ids) => act("set_puzzles", { ids, values: { trust: true } }, `${count(ids.length, "puzzle")} will be printed on trust.`);
  const button = (label, onclick, name) => el("button", { type: "button", class: name && "quiet", "aria-label": name && `${label}: ${name}`, onclick }, label);

  function heldPuzzles(remarks, { status }) {
    const ids = idsOf(remarks);
    const unverified = idsOf(remarks.filter((each) => each.verdict === "unverified"));
    const one = ids.length === 1;
    const plight = status === "partial" ? "left out of these pages" : "holding up the book";
    const some = unverified.length === 1 ? "the unverified one" : `the ${unverified.length} unverified`;
    const which = unverified.length < ids.length ? some : one ? "it" : "them";
    const rows = listed(remarks, (remark) => puzzleRow(remark, one));
    const onTrust = unverified.length > 0 && el("p", { class: "note" }, "A puzzle that is not verified may be printed on trust: on your word, and with no solution.");
    // Above pages, it is folded so that they are in sight.
    const firsts = ids.slice(0, MOST_NAMED).map((id) => remarks.find((each) => each.at.puzzle === id));
    const names = [firsts.map((each, index) => [index > 0 && ", ", lead(each)]), ids.length > MOST_NAMED && ` and ${ids.length - MOST_NAMED} more`];
    const why = el("details", { open: whyOpen, ontoggle: () => (whyOpen = why.open) }, el("summary", {}, "Why each is left out"));
    const folded = status === "partial" && !one;
    const code = remarks.find((each) => each.code)?.code;
    const uncoded = idsOf(remarks.filter((each) => code && each.code === code));
    const giveCodes = () => act("set_puzzles", { ids: uncoded, values: { "solution-code": code } }, `Solvers send in ${code}. Open a puzzle to choose another.`);
    const actions = [
      code && button(`Use ${code} as the solution code`, giveCodes),
      unverified.length > 0 && button(`Print ${which} on trust`, () => trust(unverified)),
      button(one ? "Remove it" : ids.length === 2 ? "Remove both" : `Remove all ${ids.length}`, () => remove(ids)),
    ];
    return el(
      "section",
      { class: "held" },
      el("header", {}, el("h3", {}, `${count(ids.length, "puzzle")} ${one ? "is" : "are"} ${plight}`), el("div", { class: "row" }, actions)),
      el("p", {}, folded && [names, ". "], `The book can be downloaded once ${one ? "it is" : "they are"} mended or removed.`),
      folded ? fill(why, why.firstChild, rows, onTrust) : [rows, onTrust],
    );
  }

  function puzzleRow(remark, alone) {
    const { name, key, text, at } = remark;
    const unread = Boolean(puzzleByKey(key)?.error);
    return el(
      "li",
      { class: "held-puzzle" },
      unread ? el("span", { class: "no-picture" }) : el("img", { src: `/picture/${key}.png`, alt: "", loading: "lazy" }),
      el("div", {}, lead(remark), " ", (unread || remark.verdict) && verdict(remark.verdict ?? "unreadable"), text && el("p", { class: "note" }, text)),
      !alone && el("div", { class: "row" }, remark.verdict === "unverified" && button("Trust", () => trust([at.puzzle]), name), button("Remove", () => remove([at.puzzle]), name)),
    );
  }

  /** A link to what the remark concerns; or if the page has no control for that, its place. */
  function lead({ at, key, name, place }) {
    if (key) return el("a", { href: `#/puzzle/${key}` }, name);
    if (at?.section) return el("a", { href: `#/puzzles/${at.section}` }, name);
    const label = at?.setting && settings.labelOf(at.setting);
    if (!label) return place && el("code", {}, place);
    return el("a", { href: `#/book/${at.setting}`, onclick: (event) => (event.preventDefault(), settings.reveal(at.setting)) }, label);
  }

  function row(remark) {
    const link = lead(remark);
    const drop = remark.empty && remark.at.section && button("Remove the section", () => act("remove_section", { section: remark.at.section }, "Removed the empty section."), remark.name);
    return el("li", {}, link && [link, ": "], remark.text, drop);
  }

  function otherProblems(problems, { status }) {
    const title = status === "ready" ? "The pages are ready, but the cover is not" : `${count(problems.length, "problem")} to mend`;
    const lost = problems.some((each) => !each.name && !settings.labelOf(each.at?.setting));
    return el("section", { class: "held" }, el("h3", {}, title), listed(problems, row), lost && button("Try again", again));
  }

  function update(answer) {
    // While a build runs, the last remarks keep their room, so that the pages do not jump.
    element.classList.toggle("outdated", answer.status === "building");
    for (const each of element.children) each.inert = answer.status === "building";
    if (answer.status === "building") return;
    version = answer.version;
    const { problems, warnings } = answer;
    const showing = JSON.stringify([answer.status, problems, warnings]);
    if (showing === drawn) return;
    drawn = showing;
    const [held, others] = [problems.filter((each) => each.key), problems.filter((each) => !each.key)];
    held.sort((a, b) => a.at.puzzle.localeCompare(b.at.puzzle, "en", { numeric: true }));
    const toggled = (event) => (warningsOpen = event.target.open);
    fill(
      element,
      held.length > 0 && heldPuzzles(held, answer),
      others.length > 0 && otherProblems(others, answer),
      warnings.length > 0 && el("details", { class: "warning", open: warningsOpen, ontoggle: toggled }, el("summary", {}, count(warnings.length, "warning")), listed(warnings, row)),
    );
  }

  return { element, update };
}

function listed(remarks, row) {
  const first = remarks.length > FIRST + 1 ? FIRST : remarks.length;
  const list = el("ul", {}, remarks.slice(0, first).map(row));
  const showAll = () => {
    list.append(...remarks.slice(first).map(row));
    list.children[first].querySelector("a")?.focus();
    more.remove();
  };
  const more = el("button", { type: "button", class: "quiet", onclick: showAll }, `Show all ${remarks.length}`);
  return [list, first < remarks.length && more];
}
