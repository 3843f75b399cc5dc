// The book's settings, in three groups: its words, its format and its cover.

import { upload } from "./adding.js";
import { el, tell } from "./dom.js";
import { choiceField, colourField, field, numeric, saveSettings, textField, valueOf } from "./fields.js";
import { attempt } from "./state.js";

const TEMPLATES = {
  classic: ["Classic", "Rules and an example open each section, and solutions are at the back."],
  "before-after": ["Before and after", "Each puzzle stands beside its solution."],
  "large-print": ["Large print", "Type from 18 points, and one puzzle to a page."],
  kids: ["Children’s", "Letters for new readers, and cells for big handwriting."],
  worksheet: ["Worksheets", "Loose sheets for a class. The answers are a second file."],
  contest: ["Contest", "An instruction booklet, a puzzle booklet and a key."],
};
const DESIGNS = {
  cards: "Three puzzles fanned on a disc, under a serif title.",
  band: "Heavy capitals, over one large puzzle and a pencil.",
  tiles: "A mosaic of puzzle marks round one grid.",
};
const COLOURS = { ground: "Main colour", ink: "Lettering", accent: "Accent", panel: "Panel" };
const HOME_TRIMS = ["a4", "a5", "letter", "5.5x8.5", "6x9", "7x10", "8x10"];
const OTHER = "other";
const SAME_AS = { cover: "cover.design", "cover.front": "cover.art", "cover.wrap": "cover.art" };

let openGroup = "Words"; // kept while the user is in another view

export function settingsPanel(choices) {
  const template = () => choices.templates[valueOf("template") || "classic"];
  const groups = { Words: words(), Format: format(choices, template), Cover: cover(choices, template) };
  const fields = Object.values(groups).flat().filter((each) => each.key);
  const panels = {};
  const tabs = Object.keys(groups).map((name) => {
    panels[name] = el("div", { role: "tabpanel", id: `group-${name}`, "aria-label": name }, groups[name].map((each) => each.element));
    return el("button", { type: "button", role: "tab", value: name, "aria-controls": `group-${name}`, onclick: () => open(name) }, name);
  });
  const tablist = el("div", { class: "tabs", role: "tablist", "aria-label": "Groups of settings", onkeydown: step }, tabs);
  const element = el("section", { class: "book-settings", "aria-label": "Settings" }, el("h2", { class: "unseen" }, "Settings"), tablist, el("div", { class: "groups" }, Object.values(panels)));
  const fieldFor = (key) => fields.find((each) => each.key === (SAME_AS[key] ?? key));

  function open(name) {
    if (name !== openGroup) element.lastChild.scrollTop = 0;
    openGroup = name;
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab.value === name);
      tab.tabIndex = tab.value === name ? 0 : -1;
      panels[tab.value].hidden = tab.value !== name;
    }
  }

  function step(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const next = tabs.at((tabs.indexOf(event.target) + by) % tabs.length);
    open(next.value);
    next.focus();
  }

  function reveal(key) {
    const found = fieldFor(key);
    if (!found) return;
    open(Object.keys(groups).find((name) => groups[name].includes(found)));
    found.element.hidden = false;
    found.control.focus();
  }

  function mark({ status, problems }) {
    if (status === "building") return;
    for (const each of fields) each.mark(problems.find((problem) => fieldFor(problem.at?.setting) === each)?.text ?? "");
  }

  function update() {
    for (const each of Object.values(groups).flat()) each.update();
  }

  open(openGroup);
  update();
  return { element, update, reveal, mark, labelOf: (key) => fieldFor(key)?.label, saveAll: () => fields.forEach((each) => each.flush()) };
}

function words() {
  return [
    textField("title", "Title"),
    textField("subtitle", "Subtitle"),
    textField("author", "Author"),
    textField("publisher", "Publisher"),
    textField("isbn", "ISBN", { eager: false, note: () => "Thirteen digits. Its barcode goes on the cover." }),
    prose("introduction", "Introduction", 6),
  ];
}

function prose(key, label, rows) {
  const inFile = () => /^\S+\.(md|markdown|txt)$/i.test(valueOf(key).trim());
  return textField(key, label, { rows, note: () => (inFile() ? "The text is in this file, in the book’s folder." : "Leave a blank line between paragraphs. *Italic* and **bold** work.") });
}

function format({ printers, templates, languages }, template) {
  const printer = () => printers[valueOf("printer").toLowerCase() || "home"];
  const named = (names, words) => () => names.map((name) => [name, words(name)]);
  const byTable = (a, b) => Object.keys(TEMPLATES).indexOf(a) - Object.keys(TEMPLATES).indexOf(b);
  // A spine's width is one printer's answer for one paper, and would outrank the next one's formula.
  const forPrinter = (name) => ({ spine: "", ...(printers[name]?.papers.includes(valueOf("paper")) ? {} : { paper: "" }) });
  return [
    choiceField("template", "Template", named(Object.keys(templates).sort(byTable), (name) => TEMPLATES[name]?.[0] ?? name), {
      usual: () => "classic",
      note: () => TEMPLATES[valueOf("template") || "classic"]?.[1],
    }),
    choiceField("printer", "Printer", named(Object.keys(printers), (name) => capital(printers[name].title)), { usual: () => "home", also: forPrinter }),
    ...trim(printer, template),
    choiceField("paper", "Paper", () => (printer()?.papers ?? []).map((name) => [name, capital(name)]), {
      usual: () => printer()?.papers[0] ?? "",
      also: () => ({ spine: "" }),
      wanted: () => printer()?.papers.length > 1 || valueOf("paper"),
    }),
    textField("spine", "Spine, in inches", {
      eager: false,
      read: numeric,
      attributes: { inputmode: "decimal" },
      wanted: () => !template()?.loose,
      note: () => (printer()?.needs_spine ? `From ${printer().title}’s spine calculator. Ask it again whenever the count of pages changes.` : "Leave this empty to have it worked out from the pages."),
    }),
    choiceField("per-page", "Puzzles to a page", () => [[valueOf("per-page") === "auto" ? "auto" : "", "As the template chooses"], ...["1", "2", "4", "6"].map((each) => [each, each])]),
    choiceField("hints", "Hints", () => [[valueOf("hints") === "false" ? "false" : "", "None"], ["1", "The first step"], [valueOf("hints") === "true" ? "true" : "2", "The first 2 steps"], ["3", "The first 3 steps"], ["5", "The first 5 steps"]]),
    choiceField("language", "Language", named(languages, (code) => new Intl.DisplayNames(["en"], { type: "language" }).of(code)), {
      usual: () => "en",
      note: () => "Of the rules, hints and headings.",
    }),
  ];
}

function trim(printer, template) {
  let own = false;
  const words = (size) => (size.includes("x") ? `${size.replace("x", " × ")} in` : capital(size));
  const sizes = () => (printer()?.trims.length ? printer().trims : HOME_TRIMS);
  const pairs = () => [
    ["", template() ? `The template’s: ${words(template().trim)}` : "The template’s"],
    ...sizes().map((size) => [size, words(size)]),
    [OTHER, "Another size…"],
  ];
  const typed = textField("own-trim", "Width × height, in inches", {
    eager: false,
    attributes: { placeholder: "6.5x9.5" },
    wanted: () => own,
    show() {},
    save: () => saveSettings({ trim: typed.control.value.trim() }),
  });
  const chosen = choiceField("trim", "Trim size", pairs, {
    save() {
      own = chosen.control.value === OTHER;
      typed.update();
      return own ? typed.control.focus() : saveSettings({ trim: chosen.control.value });
    },
  });
  return [chosen, typed];
}

function cover({ designs }, template) {
  const colours = Object.entries(COLOURS).map(([name, label]) => colourField(`cover.${name}`, label, () => template()?.colours[name] ?? "#808080"));
  const reset = () => saveSettings(Object.fromEntries(colours.map((each) => [each.key, ""]))).then(() => colours[0].control.focus(), complain);
  return [
    shownIf(() => template()?.loose, el("p", { class: "note" }, "Worksheets have no cover. These settings are kept for another template.")),
    choiceField("cover.design", "Design", () => designs.map((name) => [name, capital(name)]), {
      usual: () => designs[0],
      note: () => DESIGNS[valueOf("cover.design") || designs[0]],
    }),
    ...colours,
    shownIf(() => colours.some((each) => valueOf(each.key)), el("p", {}, el("button", { type: "button", onclick: reset }, "Use the template’s colours"))),
    textField("cover.badge", "Badge", { note: () => "A few words in a disc, such as “100 puzzles”." }),
    prose("blurb", "Blurb for the back", 4),
    ...art(),
  ];
}

function art() {
  const path = () => valueOf("cover.front") || valueOf("cover.wrap");
  const side = () => (valueOf("cover.wrap") ? "wrap" : "front");
  const placed = (name, where) => ({ "cover.front": "", "cover.wrap": "", [`cover.${where}`]: name });
  const picker = el("input", { type: "file", accept: ".png,.jpg,.jpeg,.tif,.tiff,.pdf" });
  const letters = el("input", { type: "checkbox" });
  const remove = () => saveSettings({ ...placed("", "front"), "cover.lettering": "" }).then(() => picker.focus(), complain);

  async function takeArt() {
    const [file] = picker.files;
    if (!file) return;
    const sent = await upload(file);
    picker.value = "";
    await attempt("save_file", { ...sent, cover: side() });
  }

  const where = choiceField("cover.side", "The art covers", () => [["front", "The front"], ["wrap", "Back, spine and front"]], {
    usual: side,
    wanted: path,
    save: () => saveSettings(placed(path(), where.control.value)),
  });
  const lettering = field("cover.lettering", "Put the title over the art", letters, {
    wanted: path,
    show: () => (letters.checked = !/^(false|no)$/i.test(valueOf("cover.lettering"))),
    save: () => saveSettings({ "cover.lettering": letters.checked ? "" : false }),
  });
  lettering.element.classList.add("tick");
  return [
    field("cover.art", "Your own art", picker, { show() {}, save: takeArt, note: () => (path() ? `In use: ${path()}` : "PNG, JPEG, TIFF or PDF, at 300 pixels to the inch.") }),
    where,
    lettering,
    shownIf(path, el("p", {}, el("button", { type: "button", onclick: remove }, "Stop using this art"))),
  ];
}

function shownIf(wanted, element) {
  return { element, update: () => (element.hidden = !wanted()) };
}

function complain(error) {
  tell(error.message, { error: true });
}

function capital(text) {
  return text[0].toUpperCase() + text.slice(1);
}
