// The walkthrough, one step at a time on the grid.

import { count, el, fill, icon } from "./dom.js";
import { beside, figure, gridPicture, load } from "./puzzle-parts.js";

export function walkthroughTab(view) {
  const element = el("div");
  let reached = { key: null, number: 0 };

  function show(key) {
    let move = null;
    const onkeydown = (event) => {
      if (!move || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (event.target.closest("input, select, textarea, dialog")) return;
      const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
      if (by) event.preventDefault(), move(by);
    };
    if (reached.key !== key) reached = { key, number: 0 };
    const stop = load(element, key, "walkthrough", { doing: "Working out the steps" }, (facts) => {
      if (facts.steps) move = stepper(element, facts, reached);
      else fill(element, refusal(facts, view));
    });
    document.addEventListener("keydown", onkeydown);
    return () => (stop(), document.removeEventListener("keydown", onkeydown));
  }
  return { element, show };
}

function refusal(facts, view) {
  const why = el("button", { type: "button", onclick: () => view.leadTo("overview") }, "See its verdict");
  return el("div", { class: "empty" }, el("h3", {}, "No walkthrough"), el("p", {}, facts.refusal), facts.longer || why);
}

/** Fill the element, and return a function that moves by so many steps. */
function stepper(element, facts, reached) {
  const { steps, grade } = facts;
  const url = (number) => facts.url(`${number}.svg`);
  const picture = gridPicture(url(reached.number), "");
  const lost = el("p", { class: "problem", role: "alert" });
  const words = el("div", { class: "puzzle-step", "aria-live": "polite" });
  const move = (by) => turnTo(reached.number + by);
  const back = el("button", { type: "button", "aria-label": "Previous step", onclick: () => move(-1) }, icon("left"), "Previous");
  const next = el("button", { type: "button", class: "primary", onclick: () => move(1) }, "Next step", icon("right"));
  const slider = el("input", { type: "range", min: 0, max: steps.length, "aria-label": "Step", oninput: () => turnTo(slider.valueAsNumber) });
  picture.addEventListener("error", () => (lost.textContent = "The picture of this step could not be loaded. Is Gridpress still running?"));
  picture.addEventListener("load", () => (lost.textContent = ""));

  function turnTo(wanted) {
    const number = (reached.number = Math.max(0, Math.min(steps.length, wanted)));
    const step = steps[number - 1];
    const name = step ? `Step ${number} of ${steps.length}` : "The start";
    Object.assign(picture, { src: url(number), alt: step ? `The grid after step ${number}` : "The grid at the start" });
    if (number < steps.length) new Image().src = url(number + 1);
    slider.value = number;
    slider.setAttribute("aria-valuetext", name);
    back.setAttribute("aria-disabled", number === 0);
    next.setAttribute("aria-disabled", number === steps.length);
    const start = `It is solved in ${count(steps.length, "step")}, which earn ${count(grade.difficulty, "star")}. Its hardest idea is “${grade.hardest}”.`;
    fill(
      words,
      el("h3", {}, name, step?.idea && el("span", { class: "note" }, ` ${step.idea}`)),
      el("p", { class: "prose" }, step ? step.text : start),
      step?.caption && el("p", { class: "note" }, `May still be lacking: ${step.caption}`),
      step?.lessons.map(([idea, lesson]) => el("p", { class: "puzzle-lesson" }, el("b", {}, idea), lesson)),
      !step && el("p", { class: "note" }, "Step through it with ", el("kbd", {}, "←"), " and ", el("kbd", {}, "→"), "."),
      step && number === steps.length && el("p", {}, el("b", {}, "Solved.")),
    );
  }

  turnTo(reached.number);
  const controls = el("div", { class: "puzzle-stepper" }, back, slider, next);
  const key = el("p", { class: "note puzzle-key" }, facts.key);
  fill(element, beside(el("div", {}, figure(picture)), [controls, lost, words, key]));
  return move;
}
