// A puzzle's title, author and difficulty, and in a contest its code and points. Each is saved when its field is left.

import { announce, el, fill } from "./dom.js";
import { attempt, state } from "./state.js";

const DIFFICULTIES = [["", "As graded"], ["1", "★ Very easy"], ["2", "★★ Easy"], ["3", "★★★ Medium"], ["4", "★★★★ Hard"], ["5", "★★★★★ Very hard"]];

export function details(view) {
  const problem = el("p", { class: "problem", role: "alert" });
  const unsaved = new Set(); // fields whose text an update must not replace

  function field(name, label, control) {
    const { id } = view.entry;
    control.addEventListener("input", () => unsaved.add(control));
    control.addEventListener("change", async () => {
      const typed = control.value;
      const [place, values] = [element.isConnected ? view.entry.id : id, { [name]: control.type === "number" && typed ? Number(typed) : typed.trim() || null }];
      try {
        await attempt("set_puzzle", { id: place, values });
        if (control.value === typed) unsaved.delete(control);
        problem.textContent = "";
        announce(`${label} saved.`);
      } catch (error) {
        problem.textContent = error.message;
      }
      control.setAttribute("aria-invalid", Boolean(problem.textContent));
    });
    return el("label", { class: "field" }, el("span", {}, label), control);
  }

  const text = () => el("input", { type: "text", autocomplete: "off", dir: "auto" });
  const [title, author, difficulty] = [text(), text(), el("select")];
  const ofContest = { "solution-code": text(), points: el("input", { type: "number", min: 0, max: 9999 }), code: text() };
  ofContest["solution-code"].placeholder = "Like row 3, column 5";
  const [where, points, code] = [["solution-code", "Solution code is read from"], ["points", "Points"], ["code", "The setter’s code"]].map(([name, label]) => field(name, label, ofContest[name]));
  const element = el(
    "section",
    { class: "puzzle-details", "aria-label": "Details" },
    field("title", "Title", title),
    field("author", "Author", author),
    field("difficulty", "Difficulty", difficulty),
    where,
    points,
    code,
    problem,
  );

  function update(facts) {
    if (!unsaved.has(title)) title.value = view.entry.title ?? "";
    if (!unsaved.has(author)) author.value = view.entry.author ?? "";
    for (const [name, control] of Object.entries(ofContest)) if (!unsaved.has(control)) control.value = view.entry[name] ?? "";
    points.hidden = state.book.settings.template !== "contest";
    where.hidden = points.hidden && !view.entry["solution-code"]; // any book prints its arrows
    code.hidden = points.hidden || !view.entry.trust;
    if (!facts || unsaved.has(difficulty)) return;
    const own = facts.difficulty ?? "";
    const choices = DIFFICULTIES.some(([value]) => value === own) ? DIFFICULTIES : [...DIFFICULTIES, [own, own]];
    fill(difficulty, choices.map(([value, label]) => el("option", { value }, label))).value = own;
  }
  return { element, update };
}
