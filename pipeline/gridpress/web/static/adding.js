// Bringing puzzles in: by the box, by pasting anywhere, by dropping, or by choosing files.

import { count, el, fill, tell } from "./dom.js";
import { takesText } from "./editing.js";
import { match } from "./keyed.js";
import { allPuzzles, attempt, change, go, state } from "./state.js";

const MOST_MB = 50; // the server's limit, checked here to spare reading a film into memory

const text = el("textarea", {
  rows: 1,
  spellcheck: "false",
  "aria-label": "Links or text of puzzles",
  placeholder: "Paste links, or a puzzle’s text",
  onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && addingBox.requestSubmit(),
  oninput: () => problem.replaceChildren(),
});
const problem = el("p", { class: "problem", role: "alert" });
const where = el("select", { "aria-label": "Section to add to", onchange: () => (chosen = sections[where.selectedIndex]) });
const chooser = el("input", {
  type: "file",
  multiple: true,
  hidden: true,
  onchange: () => {
    addFiles([...chooser.files]);
    chooser.value = "";
  },
});
const submit = el("button", { class: "primary" }, "Add puzzles");
const make = () => import("./making.js").then((making) => making.open()).catch((error) => tell(error.message, { error: true }));

export const addingBox = el(
  "form",
  { class: "adding", onsubmit: (event) => (event.preventDefault(), addTyped()) },
  text,
  el(
    "div",
    { class: "row" },
    where,
    submit,
    el("button", { type: "button", onclick: () => chooser.click() }, "Choose files"),
    el("button", { type: "button", onclick: make }, "Make puzzles"),
  ),
  chooser,
  problem,
);

let sections = [];
let chosen = null;

/** Offer these views of sections. Puzzles go to the last, unless another was chosen. */
export function offerSections(views) {
  sections = views;
  fill(where, views.map((view) => el("option", {}, `to ${view.name}`)));
  where.hidden = views.length < 2;
  where.selectedIndex = views.includes(chosen) ? views.indexOf(chosen) : views.length - 1;
}

export function addTo(section) {
  chosen = section;
  offerSections(sections);
  text.focus();
}

async function add(what) {
  let before;
  const args = () => {
    before = allPuzzles().map((puzzle) => ({ item: puzzle }));
    return { ...what, section: (chosen?.item ?? state.book.sections.at(-1))?.id ?? null };
  };
  problem.replaceChildren();
  // Adding overwrites nothing, so it may be tried again on a book that has changed.
  await attempt("add", args).catch((error) => (error.status === 409 ? attempt("add", args) : Promise.reject(error)));
  const now = match(before, allPuzzles(), [(puzzle) => puzzle.key], () => ({ isNew: true }));
  const added = now.filter((each) => each.isNew).map((each) => each.item);
  const bad = added.filter((puzzle) => puzzle.error).length;
  tell(`Added ${count(added.length, "puzzle")}.${bad ? ` ${bad} could not be read.` : ""}`, { undo: () => change("undo") });
  if (added.length) addingBox.dispatchEvent(new CustomEvent("added", { detail: added[0].id }));
}

async function addTyped() {
  const typed = text.value;
  if (!typed.trim()) {
    problem.textContent = "Paste one or more links into the box first.";
    return text.focus();
  }
  if (submit.ariaDisabled) return;
  submit.ariaDisabled = "true";
  try {
    await add({ text: typed });
    if (text.value.startsWith(typed)) text.value = text.value.slice(typed.length);
  } catch (error) {
    problem.textContent = error.message;
  }
  submit.ariaDisabled = null;
}

/** Text that is refused goes into the box, where it can be mended. */
function addText(pasted) {
  add({ text: pasted }).catch((error) => {
    text.value = [text.value, pasted].filter(Boolean).join("\n");
    problem.textContent = error.message;
    text.focus();
  });
}

async function addFiles(files) {
  if (!files.length) return;
  try {
    if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MB * 2 ** 20) {
      throw new Error(`Nothing was added: at most ${MOST_MB} MB can be added at once.`);
    }
    await add({ files: await Promise.all(files.map(upload)) });
  } catch (error) {
    tell(error.message, { error: true });
  }
}

/** A file as the server takes it. */
export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} could not be read. If it is a folder, choose the files in it.`));
    reader.readAsDataURL(file);
  });
}

/** Take what is pasted or dropped anywhere outside a field. */
export function acceptAnywhere() {
  const isOurs = (event) => state.book?.open && !event.defaultPrevented && !document.querySelector("dialog[open]");
  const take = (event, data) => {
    const pasted = data.getData("text/plain");
    if (!pasted.trim() && !data.files.length) return;
    event.preventDefault();
    go("#/puzzles");
    // A spreadsheet copies its cells as text and also as a picture, while a file may come with its name as text.
    const files = [...data.files].filter((file) => !(pasted && file.type.startsWith("image/")));
    if (files.length) addFiles(files);
    else addText(pasted);
  };
  addEventListener("paste", (event) => isOurs(event) && !takesText(event.target) && take(event, event.clipboardData));

  let fromHere = false;
  let fading;
  const isDrop = (event) =>
    isOurs(event) &&
    !fromHere &&
    !event.target.matches?.('input[type="file"]') &&
    (event.dataTransfer.types.includes("Files") || !takesText(event.target));
  const receiving = (on) => document.body.classList.toggle("receiving", on);
  addEventListener("dragstart", (event) => (fromHere = !event.defaultPrevented));
  addEventListener("dragend", () => (fromHere = false));
  addEventListener("dragover", (event) => {
    if (!isDrop(event)) return;
    event.preventDefault();
    receiving(true);
    clearTimeout(fading);
    fading = setTimeout(receiving, 400, false); // no event says for sure that a drag has left the window
  });
  addEventListener("drop", (event) => {
    receiving(false);
    if (isDrop(event)) take(event, event.dataTransfer);
  });
}
