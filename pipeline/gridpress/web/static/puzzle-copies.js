// Taking a puzzle away: as a link or text in any format, or as a bare grid.

import { el, fill, icon, tell } from "./dom.js";
import { briefly, load } from "./puzzle-parts.js";

// In the order shown. A format that is not named here comes last, under its own name.
const FORMATS = {
  penpa: "Penpa+ link",
  sudokupad: "SudokuPad link",
  puzzlink: "puzz.link link",
  fpuzzles: "f-puzzles link",
  sudokuwiki: "SudokuWiki link",
  tatham: "Tatham game ID",
  yaml: "Gridpress puzzle file",
  text: "Plain text",
  pzprv3: "pzprv3 file",
  pzl: "puzzle-draw file",
  ipuz: "ipuz file",
  opensudoku: "OpenSudoku file",
};
const PICTURES = { puzzle: "Puzzle", solution: "Solution", key: "Key to its marks" };
const TYPING_MS = 400;

// The choices last from one puzzle to the next.
const chosen = { solved: false, format: "pdf", width: "80", unit: "mm" };

export function copiesTab() {
  const parts = [copies(), bareGrid()];
  const show = (key) => {
    const stops = parts.map((part) => part.show(key, briefly(key)));
    return () => stops.forEach((stop) => stop());
  };
  return { element: el("div", { class: "puzzle-copies" }, parts.map((part) => part.element)), show };
}

/** A part that is fetched again whenever a choice changes. `start(key, query)` returns a function that stops it. */
function refreshing(start) {
  let [stop, given] = [null, null];
  const refresh = () => given && (stop?.(), (stop = start(...given)));
  const show = (...args) => ((given = args), refresh(), () => (stop(), (given = null)));
  return { refresh, show };
}

function copies() {
  const list = el("div");
  const solved = el("input", { type: "checkbox", checked: chosen.solved, onchange: () => ((chosen.solved = solved.checked), refresh()) });
  const choice = el("label", { class: "puzzle-choice", hidden: true }, solved, "With its solution, which gives a link its answer check");
  const { refresh, show } = refreshing((key, query) =>
    load(list, key, "copies", { doing: "Converting", query: { ...query, ...(chosen.solved && { solved: 1 }) } }, (facts) => {
      const order = (copy) => [...Object.keys(FORMATS), copy.format].indexOf(copy.format);
      const all = facts.copies.sort((a, b) => order(a) - order(b)).map((copy) => ({ ...copy, name: FORMATS[copy.format] ?? copy.format }));
      const refused = all.filter((copy) => copy.refusal);
      const reasons = el("ul", { class: "puzzle-notes" }, refused.map((copy) => el("li", {}, el("b", {}, `${copy.name}: `), copy.refusal)));
      choice.hidden = !facts.proved;
      fill(
        list,
        el("ul", { class: "puzzle-changes" }, all.filter((copy) => !copy.refusal).map(copyRow)),
        refused.length > 0 && el("details", {}, el("summary", {}, "Formats that cannot hold it"), reasons),
      );
    }),
  );
  return { element: el("section", { class: "panel" }, el("h3", {}, "Copy it"), choice, list), show };
}

function copyRow({ format, name, text, losses }) {
  const serious = losses.some((loss) => loss.serious);
  const lost = new Intl.ListFormat("en").format(losses.map((loss) => loss.what));
  const words = !lost ? "Nothing is lost." : serious ? `Not the same puzzle: it loses ${lost}.` : `It leaves out ${lost}.`;
  const note = el("span", { class: serious ? "note serious" : "note", id: `lost-${format}` }, words);
  const label = serious ? "Copy anyway" : "Copy";

  async function onclick() {
    try {
      await navigator.clipboard.writeText(text);
      tell(`Copied the ${name}. ${words}`);
    } catch {
      const field = el("textarea", { readonly: true, rows: 3, "aria-label": name, value: text });
      row.querySelector("textarea")?.remove();
      row.append(field);
      field.focus();
      field.select();
      tell("The browser did not allow copying. The text is selected, so you can copy it yourself.");
    }
  }
  const button = el("button", { type: "button", "aria-label": `${label}: ${name}`, "aria-describedby": note.id, onclick }, label);
  const row = el("li", {}, el("span", {}, el("b", {}, name), " ", note), button);
  return row;
}

function bareGrid() {
  const files = el("div", { "aria-live": "polite" });
  let typing;
  const control = (tag, name, attributes, ...children) => {
    const changed = ({ target }, wait) => {
      chosen[name] = target.value;
      files.inert = true; // its links are for the choices that were
      clearTimeout(typing);
      typing = setTimeout(refresh, wait);
    };
    const listener = tag === "input" ? { oninput: (event) => changed(event, TYPING_MS) } : { onchange: (event) => changed(event, 0) };
    return el(tag, { ...attributes, ...listener, value: chosen[name] }, children);
  };
  const field = (label, input) => el("label", { class: "field" }, el("span", {}, label), input);
  const options = (values, label = (value) => value) => values.map((value) => el("option", { value }, label(value)));
  const { refresh, show } = refreshing((key, query) => {
    const asked = { ...query, format: chosen.format, ...(chosen.width.trim() && { width: chosen.width.trim() + chosen.unit }) };
    return load(files, key, "grid", { doing: "Drawing", query: asked }, (facts) => {
      const link = ([part, name]) =>
        el("a", { class: "button", href: facts.url(name), download: name, "aria-label": `Download: ${PICTURES[part]}` }, icon("download"), PICTURES[part]);
      fill(
        files,
        el("p", { class: "note" }, `${facts.size}.`),
        facts.warnings.map((warning) => el("p", { class: "warning" }, warning)),
        el("div", { class: "row" }, Object.entries(facts.names).map(link)),
      );
    });
  });
  const element = el(
    "section",
    { class: "panel" },
    el("h3", {}, "Download its bare grid"),
    el("p", { class: "note" }, "The grid alone, with no title or rules, for pages that you lay out yourself."),
    el(
      "div",
      { class: "row" },
      field("File", control("select", "format", {}, options(["pdf", "svg", "png"], (kind) => kind.toUpperCase()))),
      field("Width", control("input", "width", { type: "text", inputmode: "decimal", size: 5, placeholder: "auto" })),
      field("Unit", control("select", "unit", {}, options(["mm", "cm", "in", "pt"]))),
    ),
    files,
  );
  return { element, show };
}
