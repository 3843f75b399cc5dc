// The dialog that makes new puzzles. A run goes on when it is closed, and shows again when it is opened.

import { count, dialog, el, fill, tell } from "./dom.js";
import { described, picker } from "./picker.js";
import { get, onEvent, post } from "./server.js";
import { reload, sectionName, state, subscribe } from "./state.js";

const NEW_SECTION = "new";
const MOST_SHOWN = 12;

let genres = null;
let wishes = { genre: "sudoku", size: "", count: 4, difficulty: "", givens: "", layout: "", rules: [], title: "" };
let run = null; // the one that is going on, or that has just ended
let shown = null; // the open dialog's body

export async function open() {
  const body = el("div", {}, el("p", { class: "note" }, "Fetching the genres…"));
  const box = dialog("Make puzzles", body);
  box.classList.add("making");
  box.addEventListener("close", () => shown === body && (shown = null));
  shown = body;
  try {
    genres ??= await get("/api/making");
  } catch (error) {
    return fill(body, el("p", { class: "problem" }, error.message));
  }
  if (shown === body) run && !run.ended ? showRun() : showForm();
}

const close = () => shown.closest("dialog").close();
const option = (value, text) => el("option", { value }, text);
const field = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);
const capital = (name) => name[0].toUpperCase() + name.slice(1);

function ruleLine(line) {
  const size = line.match(/^These figures are for a (\d+)x(\d+) grid/);
  return size ? el("p", { class: "note" }, `(For a ${size[1]}×${size[2]} grid.)`) : el("p", {}, line);
}

function showForm(failure = "") {
  const sections = state.book.sections;
  if (wishes.section !== NEW_SECTION && !sections.some((section) => section.id === wishes.section)) {
    wishes.section = sections.at(-1)?.id ?? NEW_SECTION;
  }
  const control = (tag, name, attributes, ...children) => {
    const element = el(tag, { name, value: wishes[name], ...attributes }, children);
    // In the capturing phase, so that the wish is noted before a control's own listener reads it.
    for (const type of ["input", "change"]) element.addEventListener(type, () => (wishes[name] = element.value), true);
    return element;
  };
  const genre = control("select", "genre", { onchange: changeGenre }, genres.map(({ name, title }) => option(name, title)));
  const size = control("input", "size", { required: true, autocomplete: "off", title: "Like 9, or 6x8 for 6 rows", onchange: fit });
  const stars = control("select", "difficulty", {}, option("", "Any"), [1, 2, 3, 4, 5].map((n) => option(n, count(n, "star"))));
  const layout = control("select", "layout");
  const title = control("input", "title", { autocomplete: "off" });
  const places = sections.map((each, index) => option(each.id, sectionName(each, index)));
  const section = control("select", "section", { onchange: showTitle }, places, option(NEW_SECTION, "A new section…"));
  const givens = field("Given digits", control("input", "givens", { placeholder: "Like 28-32", autocomplete: "off" }));
  const [layouts, naming] = [field("Layout", layout), field("Title of the section", title)];
  const [example, variants] = [el("div", { class: "making-example" }), el("details", { class: "making-rules" })];
  const summary = el("summary");
  const problem = el("p", { class: "problem", role: "alert" }, failure);
  let [latest, listed] = [0, null];
  let fitted = Promise.resolve();

  function showTitle() {
    naming.hidden = wishes.section !== NEW_SECTION;
  }

  function showGenre() {
    const { name, title: called, text } = genres.find((each) => each.name === wishes.genre);
    const picture = el("img", { src: `/making/${name}.svg`, alt: `An example of ${called}`, class: "loading", onload: () => picture.classList.remove("loading") });
    fill(example, picture, el("div", { tabindex: 0, role: "group", "aria-label": `Rules of ${called}` }, text.map(ruleLine)));
    title.placeholder = called;
    size.placeholder = "Loading…";
    variants.hidden = givens.hidden = layouts.hidden = true;
  }

  function changeGenre() {
    Object.assign(wishes, { size: "", givens: "", layout: "", rules: [] });
    size.value = givens.control.value = problem.textContent = "";
    showGenre();
    fit();
  }

  /** Offer only what this genre can have at this size. */
  function fit(event) {
    const turn = ++latest;
    const asking = get(`/api/making/${wishes.genre}?size=${encodeURIComponent(wishes.size.trim())}`);
    if (event) problem.textContent = "";
    size.removeAttribute("aria-invalid");
    fitted = asking.then(
      (can) => turn === latest && offer(can),
      (error) => {
        if (turn !== latest) return;
        problem.textContent = error.message;
        size.setAttribute("aria-invalid", "true");
      },
    );
  }

  function offer(can) {
    size.placeholder = "";
    if (!wishes.size.trim()) size.value = wishes.size = can.size;
    for (const each of stars.options) each.disabled = Number(each.value) > can.mostStars;
    givens.hidden = !can.givens;
    if (!can.givens) givens.control.value = wishes.givens = "";
    layouts.hidden = !can.layouts.length && !wishes.layout;
    // What was asked for stays in sight though it no longer fits, so that it is refused and never dropped unseen.
    const kinds = new Set([...can.layouts, wishes.layout].filter(Boolean));
    fill(layout, option("", "The usual"), [...kinds].map((name) => option(name, capital(name)))).value = wishes.layout;
    const misfits = wishes.rules.filter((name) => !can.rules.some((rule) => rule.name === name));
    const rules = [...misfits.map((name) => ({ name, heading: capital(name), sentence: "", against: "It does not fit this size" })), ...can.rules];
    const sum = () => {
      const chosen = rules.filter((rule) => wishes.rules.includes(rule.name)).map((rule) => rule.heading);
      fill(summary, el("b", {}, "Variant rules: "), chosen.join(", ") || "none");
    };
    const row = (rule) => {
      const onchange = ({ target }) => {
        wishes.rules = [...wishes.rules.filter((name) => name !== rule.name), ...(target.checked ? [rule.name] : [])];
        sum();
      };
      return el("label", { class: "choice" }, el("input", { type: "checkbox", checked: wishes.rules.includes(rule.name), onchange }), described(rule));
    };
    sum();
    const names = rules.map((rule) => rule.name + rule.sentence + rule.against).join();
    if (names !== listed) fill(variants, summary, picker(rules, "rules", row)); // redrawing would take the focus
    listed = names;
    variants.hidden = !rules.length;
  }

  async function submit(event) {
    event.preventDefault();
    await fitted;
    if (shown && !size.hasAttribute("aria-invalid") && !(run && !run.ended)) start(title.value.trim() || title.placeholder);
  }

  const amount = field("How many", control("input", "count", { type: "number", min: 1, max: 500, required: true }));
  const fields = el(
    "div",
    { class: "making-fields" },
    el("div", { class: "making-three" }, field("Size", size), amount, field("Difficulty", stars)),
    el("div", { class: "making-two" }, givens, layouts),
    el("div", { class: "making-two" }, field("Put them in", section), naming),
    variants,
  );
  const actions = [el("button", { type: "button", onclick: close }, "Cancel"), el("button", { class: "primary" }, "Make")];
  const columns = el("div", { class: "making-columns" }, el("div", {}, field("Genre", genre), example), fields);
  fill(shown, el("form", { onsubmit: submit }, columns, problem, el("div", { class: "actions" }, actions)));
  showTitle();
  showGenre();
  fit();
  genre.focus();
}

async function start(title) {
  const { genre, size, givens, layout, rules, section } = wishes;
  const own = (run = { id: crypto.randomUUID(), wanted: Number(wishes.count), made: [], ended: false });
  const place = section === NEW_SECTION ? { title } : { section };
  const request = { run: own.id, genre, size, givens, layout, rules, count: own.wanted, difficulty: Number(wishes.difficulty) || null, ...place };
  const hear = onEvent("making", (event) => event.run === own.id && (Object.assign(own, { label: event.label, made: event.made }), own.update()));
  const watch = subscribe(() => own.update(), ["status"]);
  showRun();
  Object.assign(own, await post("/api/making", request).catch((error) => ({ problem: error.message })), { ended: true });
  hear();
  watch();
  await reload().catch(() => {});
  if (own.made.length) wishes.section = state.book.sections.find((each) => each.puzzles.some(({ key }) => key === own.made.at(-1)))?.id;
  if (!shown) tell([outcome(own), own.problem].join(" ").trim(), { error: Boolean(own.problem) });
  else if (own.made.length) own.update();
  else showForm(own.problem ? `${outcome(own)} ${own.problem}` : "");
}

function outcome({ made, wanted, cancelled }) {
  if (!made.length) return "No puzzle was made.";
  if (made.length === wanted) return `${count(wanted, "new puzzle")} ${wanted === 1 ? "is" : "are"} in the book.`;
  return `${cancelled ? "Stopped. " : ""}${made.length} of ${wanted} ${made.length === 1 ? "was made, and is" : "were made, and are"} in the book.`;
}

function showRun() {
  const own = run;
  const [words, doing] = [el("p", { role: "status" }), el("p", { class: "note" })];
  const bar = el("progress", { max: own.wanted, "aria-label": "Puzzles made" });
  const [pictures, problem] = [el("div", { class: "making-made" }), el("p", { class: "problem", role: "alert" })];
  const job = () => state.jobs.findLast((each) => each.label === own.label);
  const stop = el("button", { type: "button", onclick: () => post("/api/cancel", { id: job().id }).catch((error) => (problem.textContent = error.message)) }, "Stop");
  const leave = el("button", { type: "button", class: "primary", onclick: close }, "Carry on in the background");
  const again = el("button", { type: "button", hidden: true, onclick: () => showForm() }, "Make more");
  let drawn = 0;

  own.update = () => {
    const said = own.ended ? outcome(own) : `Made ${own.made.length} of ${own.wanted}.`;
    if (words.textContent !== said) words.textContent = said;
    const attempt = job()?.doing.match(/attempt (\d+)/)?.[1];
    doing.textContent = `Each is proved, graded and put in the book as it comes.${attempt ? ` Attempt ${attempt}.` : ""}`;
    if (own.made.length) bar.value = own.made.length;
    for (drawn = Math.max(drawn, own.made.length - MOST_SHOWN); drawn < own.made.length; drawn += 1) {
      pictures.append(el("img", { src: `/picture/${own.made[drawn]}.png`, alt: `New puzzle ${drawn + 1}` }));
    }
    while (pictures.children.length > MOST_SHOWN) pictures.firstChild.remove();
    stop.disabled = !job();
    if (!own.ended) return;
    bar.hidden = stop.hidden = doing.hidden = true;
    again.hidden = false;
    problem.textContent = own.problem ?? "";
    leave.textContent = "Done";
    leave.focus();
  };
  fill(shown, el("div", { class: "making-run" }, words, bar, pictures, doing, problem), el("div", { class: "actions" }, stop, again, leave));
  own.update();
  leave.focus();
}
