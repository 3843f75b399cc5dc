// The bar at the top: the title, the tabs, running jobs, whether all is saved, and undo.

import { el, fill, iconButton, tell } from "./dom.js";
import { editable, takesText } from "./editing.js";
import { arrange, match, setText } from "./keyed.js";
import { post } from "./server.js";
import { change, go, state, subscribe } from "./state.js";

export function startHeader(header) {
  const title = editable({ "aria-label": "Name of this book", placeholder: "Untitled book", required: true }, "set_book", (text) => ({
    values: { title: text },
  }));
  const puzzlesTab = el("a", { href: "#/puzzles" }, "Puzzles");
  const bookTab = el("a", { href: "#/book" }, "Book");
  const jobs = el("div", { class: "jobs", role: "group", "aria-label": "Work in progress" });
  const saved = el("span", { class: "saved note" });
  const steps = { undo: stepButton("undo"), redo: stepButton("redo") };
  const bar = el(
    "div",
    { class: "bar", hidden: true },
    el("div", { class: "which" }, iconButton("books", "Open or start another book", { onclick: () => go("#/start") }), el("h1", {}, title.input)),
    el("nav", { class: "tabs", "aria-label": "Views" }, puzzlesTab, bookTab),
    el("div", { class: "status" }, jobs, saved, steps.undo, steps.redo),
  );
  const gone = el("div", { class: "gone", role: "alert" });
  fill(header, bar, gone);
  let jobViews = [];

  function draw() {
    const { book } = state;
    if (state.gone !== gone.hasChildNodes()) fill(gone, state.gone && goneNotice());
    bar.hidden = !book?.open;
    if (!book?.open) return;
    const inBook = location.hash.startsWith("#/book");
    puzzlesTab.ariaCurrent = inBook || location.hash === "#/start" ? null : "page";
    bookTab.ariaCurrent = inBook ? "page" : null;
    title.show(book.settings.title);
    document.title = `${book.settings.title || "Untitled book"} – Gridpress`;
    setText(saved, state.gone ? "Not connected" : state.saving ? "Saving…" : "Saved");
    saved.title = `Every change is saved at once, in the folder ${book.folder}`;
    for (const [op, word] of [["undo", "Undo"], ["redo", "Redo"]]) {
      steps[op].ariaDisabled = String(!book[op] || state.gone); // unlike `disabled`, this keeps the focus
      steps[op].title = steps[op].ariaLabel = book[op] ? `${word}: ${book[op]}` : word;
    }
    jobViews = match(jobViews, state.jobs, [(job) => job.id], jobView);
    jobViews.forEach((view) => view.draw());
    arrange(jobs, jobViews.map((view) => view.element));
  }

  subscribe(draw, ["book", "status"]);
  addEventListener("hashchange", draw);
  addEventListener("keydown", undoByKey);
  addEventListener("beforeunload", (event) => state.saving && event.preventDefault());
}

function goneNotice() {
  return el(
    "p",
    {},
    el("strong", {}, "Gridpress has stopped. "),
    "All that was saved is safe. Run ",
    el("code", {}, "gridpress serve"),
    " again to go on.",
  );
}

function stepButton(op) {
  return iconButton(op, op, { onclick: () => step(op) });
}

async function step(op) {
  const what = state.book?.[op];
  if (what && (await change(op))) tell(`${op === "undo" ? "Undone" : "Redone"}: ${what}`);
}

function undoByKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
  // A field has its own undo, but one edited in place needs it only while it holds typing.
  if (takesText(event.target) && !event.target.matches(".editable:not([data-typed])")) return;
  const op = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  if (!op) return;
  event.preventDefault();
  step(op);
}

function jobView() {
  const [words, bar] = [el("span"), el("progress")];
  const stop = () => post("/api/cancel", { id: view.item.id }).catch((error) => tell(error.message, { error: true }));
  const cancel = iconButton("close", "Cancel", { onclick: stop });
  const view = {
    element: el("div", { class: "job" }, el("div", {}, words, bar), cancel),
    draw() {
      const { label, doing, done, total } = view.item;
      setText(words, total > 1 ? `${doing || label}: ${done} of ${total}` : doing || label);
      words.title = bar.ariaLabel = label;
      cancel.title = cancel.ariaLabel = `Cancel: ${label}`;
      if (total > 1) Object.assign(bar, { max: total, value: done });
      else bar.removeAttribute("value");
    },
  };
  return view;
}
