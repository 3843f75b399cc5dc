// The files for the printer. They are offered only while they are of the book as it stands.

import { count, dialog, el, fill, icon, tell } from "./dom.js";
import { valueOf } from "./fields.js";

const PARTS = { "": "Inside pages", cover: "Cover", "cover-guide": "Guide sheet", answers: "Answers", key: "Answer key", instructions: "Instruction booklet" };

export function partName(part) {
  return PARTS[part] ?? part;
}

export function downloadsDialog() {
  const body = el("div", { class: "downloads" });
  let box = null;
  let answer = null;
  let drawn = null;

  function update(news) {
    answer = news;
    const showing = answer.status === "ready" ? answer.shown.zip.url : answer.status;
    if (!box?.open || showing === drawn) return;
    drawn = showing;
    const waiting = answer.status === "building" ? "The book is being set. Its files will be here in a moment." : "The book is not ready to print. Close this to see why.";
    fill(body, answer.status === "ready" ? offer(answer) : el("p", { role: "status" }, waiting));
    if (!box.contains(document.activeElement) || document.activeElement.matches(".close")) body.querySelector(".primary")?.focus();
  }

  function open() {
    box = dialog("Files for the printer", body);
    drawn = null;
    update(answer);
    body.querySelector(".primary")?.focus();
  }

  return { open, update, close: () => box?.close() };
}

function offer({ shown, problems, warnings }) {
  const checked = [shown.preflight, shown.pdfx].filter(Boolean).join(" and ");
  const proved = shown.puzzles - shown.trusted;
  return [
    problems.map((problem) => el("p", { class: "problem" }, `There is no cover yet. ${problem.text}`)),
    el("ul", { class: "files" }, shown.files.map((file) => row(file, shown))),
    el(
      "ul",
      { class: "checks" },
      proved > 0 && el("li", {}, `${count(proved, "puzzle")} proved to have exactly one solution.`),
      shown.trusted > 0 && el("li", {}, `${count(shown.trusted, "puzzle")} not verified, and printed on trust.`),
      el("li", {}, checked ? `Preflight passed for ${checked}.` : "No preflight is run for a home printer. Choose a printer under Format to have the files checked."),
      shown.cover_measures && valueOf("spine") !== "" && el("li", {}, `The spine has the width that you gave. Check that it is for ${count(shown.pages, "page")}.`),
      warnings.length > 0 && el("li", {}, `${count(warnings.length, "warning")}, listed above the pages.`),
    ),
    el("div", { class: "actions" }, el("button", { type: "button", class: "primary", onclick: () => save(shown.zip) }, icon("download"), "Download all as a zip")),
  ];
}

function row(file, shown) {
  const inches = file.sizes[0].map((points) => Number((points / 72).toFixed(2))).join(" × ");
  const about = {
    cover: shown.cover_measures?.replace(/^cover /, "").replaceAll(" x ", " × "),
    "cover-guide": "The folds and safe areas, for a designer. Not for the printer.",
  };
  const weight = file.bytes < 1e6 ? `${Math.ceil(file.bytes / 1e3)} kB` : `${(file.bytes / 1e6).toFixed(1)} MB`;
  return el(
    "li",
    {},
    el("div", {}, el("b", {}, partName(file.part)), " ", el("span", { class: "note" }, `${file.name}, ${weight}`), el("p", { class: "note" }, about[file.part] ?? `${count(file.sizes.length, "page")} of ${inches} in`)),
    el("button", { type: "button", "aria-label": `Download ${partName(file.part).toLowerCase()}`, onclick: () => save(file) }, "Download"),
  );
}

// Fetched, not linked, so that a refusal can be told in words.
async function save({ url, name }) {
  try {
    const response = await fetch(url);
    if (!response.ok) return tell((await response.json()).error, { error: true });
    const link = el("a", { href: URL.createObjectURL(await response.blob()), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch {
    tell("Gridpress does not answer. Is it still running?", { error: true });
  }
}
