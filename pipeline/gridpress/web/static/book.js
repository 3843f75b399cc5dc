// The Book view: its settings beside its real pages, which are set again after every change.

import { count, el, fill, icon } from "./dom.js";
import { downloadsDialog } from "./downloads.js";
import { setText } from "./keyed.js";
import { remarksPanel } from "./remarks.js";
import { get, onEvent, post } from "./server.js";
import { settingsPanel } from "./settings.js";
import { spreadsPanel } from "./spreads.js";
import { allPuzzles, state, subscribe } from "./state.js";

const SETTLE_MS = 250; // changes often come in a run, and each would end a build
const LOOK_MS = 2500; // for files that the book's version does not follow, such as fonts

export async function show(container, setting) {
  const settings = settingsPanel(await get("/api/choices"));
  const remarks = remarksPanel(settings, () => ask({ again: true }));
  const spreads = spreadsPanel();
  const downloads = downloadsDialog();
  const bar = statusBar(() => ask({ again: true }), downloads.open, remarks.element);
  const blank = el("div", { class: "empty" });
  let answer = { status: "building", shown: null };
  let asked = 0;
  let timer;

  async function ask(body) {
    const turn = (asked += 1);
    clearTimeout(timer);
    const heard = document.hidden ? null : await post("/api/pages", body).catch(() => null); // the header says if it is gone
    if (turn !== asked) return;
    timer = setTimeout(ask, LOOK_MS);
    if (!heard || JSON.stringify(heard) === JSON.stringify(answer)) return;
    answer = heard;
    draw();
  }

  function askSoon() {
    asked += 1;
    clearTimeout(timer);
    timer = setTimeout(ask, SETTLE_MS);
  }

  // An answer about another version is no news of this one.
  const current = () => (answer.version === state.book.version && !state.saving ? answer : { ...answer, status: "building" });

  function draw() {
    const now = current();
    const bare = !allPuzzles().length && now.status === "failed" && now.problems.every((each) => each.empty);
    bar.update(now, bare);
    downloads.update(now);
    remarks.update(bare ? { ...now, problems: [] } : now);
    settings.mark(now);
    spreads.update(bare ? null : now.shown, ["failed", "cancelled"].includes(now.status));
    blank.hidden = !bare && (Boolean(now.shown) || now.status !== "building");
    if (blank.dataset.bare !== String(bare)) fill(blank, bare ? noPuzzles() : el("p", {}, "Every puzzle is proved and graded first, and then the pages appear here."));
    blank.dataset.bare = bare;
  }

  const pages = el("section", { class: "book-pages", "aria-label": "Pages" }, bar.element, remarks.element, blank, spreads.element);
  container.append(settings.element, pages);
  const stops = [
    subscribe(() => (settings.update(), draw(), askSoon()), ["book"]),
    subscribe(draw, ["status"]),
    onEvent("pages", () => ask()),
    onEvent("connected", () => ask()),
  ];
  draw();
  ask();
  if (setting) settings.reveal(setting);
  const leave = () => {
    for (const stop of stops) stop();
    asked += 1;
    clearTimeout(timer);
    settings.saveAll();
    downloads.close();
  };
  return Object.assign(leave, { turnTo: settings.reveal });
}

function noPuzzles() {
  return [
    el("h3", {}, "This book has no puzzles yet"),
    el("p", {}, "Paste a few links, and its pages will appear here."),
    el("a", { class: "button", href: "#/puzzles" }, "Add puzzles"),
  ];
}

// The header shows how far a build has come, and cancels it.
function statusBar(again, download, remarks) {
  const words = el("p", { role: "status" });
  const progress = el("progress", { "aria-hidden": true });
  const resume = el("button", { type: "button", onclick: again }, "Set the pages");
  const why = el("button", { type: "button", class: "quiet", onclick: () => (scrollTo(0, 0), remarks.querySelector(".held details")?.toggleAttribute("open", true), remarks.focus()) }, "See why");
  const take = el("button", { type: "button", class: "primary", onclick: download }, icon("download"), "Download");
  const element = el("div", { class: "book-status" }, words, resume, why, take, progress);

  function update(answer, bare) {
    element.dataset.status = bare ? "bare" : answer.status;
    setText(words, bare ? "No pages yet" : summary(answer));
    progress.hidden = answer.status !== "building";
    why.hidden = bare || answer.status === "building" || !answer.problems.length || !answer.shown;
    resume.hidden = answer.status !== "cancelled";
    take.disabled = !answer.shown || !["ready", "building"].includes(answer.status);
  }

  return { element, update };
}

function summary({ status, shown, problems }) {
  if (status === "building") return "Setting the pages…";
  if (status === "cancelled") return "Setting the pages was cancelled";
  if (status === "failed") return "Not ready to print";
  if (status === "partial") {
    const out = new Set(problems.map((each) => each.at?.puzzle).filter(Boolean)).size;
    return `Not ready to print · ${out ? count(out, "puzzle") : "an empty section"} left out`;
  }
  const parts = [
    count(shown.pages, "page"),
    `${count(shown.puzzles - shown.trusted, "puzzle")} proved`,
    shown.trusted && `${shown.trusted} on trust`,
    problems.length ? "no cover" : shown.preflight && `ready for ${shown.preflight}`,
  ];
  return parts.filter(Boolean).join(" · ");
}
