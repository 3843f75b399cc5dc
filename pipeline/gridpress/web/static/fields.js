// A control for one setting of the book. It saves itself, and follows changes from elsewhere.
// A key under `cover` is written "cover.design".

import { el, fill } from "./dom.js";
import { setText } from "./keyed.js";
import { attempt, state } from "./state.js";

const PAUSE_MS = 900;

export function valueOf(key) {
  const value = key.split(".").reduce((values, part) => values?.[part], state.book.settings);
  return String(value ?? "");
}

/** Save settings as one change. An empty one leaves the book file. */
export function saveSettings(values) {
  const nested = {};
  for (const [key, value] of Object.entries(values)) {
    const [outer, inner] = key.split(".");
    const kept = value === "" ? null : value;
    nested[outer] = inner ? { ...nested[outer], [inner]: kept } : kept;
  }
  return attempt("set_book", { values: nested });
}

/**
 * `show()` puts the book's value into the control. `save()` is called when the user has changed it,
 * and with `eager` also at a pause in typing. `note()` and `wanted()` are asked after every change to the book.
 */
export function field(key, label, control, { show, save, note, wanted, eager, extra }) {
  const id = `setting-${key}`;
  const hint = el("p", { class: "note", id: `${id}-note` });
  const fault = el("p", { class: "problem", id: `${id}-fault`, "aria-live": "polite" });
  const element = el("div", { class: "field" }, el("label", { for: id }, label), control, extra, hint, fault);
  control.id = id;
  control.setAttribute("aria-describedby", `${hint.id} ${fault.id}`);
  let edits = 0;
  let sent = 0; // how many of the edits are on their way
  let saved = 0;
  let refusal = "";
  let problem = "";
  let timer;

  async function commit() {
    clearTimeout(timer);
    if (sent === edits) return;
    const upTo = (sent = edits);
    try {
      await save();
      [saved, refusal] = [upTo, ""];
    } catch (error) {
      refusal = `Not saved: ${error.message}`; // what was typed stays, to be mended or sent again
      sent = saved;
    }
    update();
  }

  function update() {
    if (saved === edits) show();
    hint.textContent = note?.() ?? "";
    hint.hidden = !hint.textContent;
    setText(fault, refusal || problem);
    control.setAttribute("aria-invalid", Boolean(refusal || problem));
    element.hidden = Boolean(wanted) && !wanted() && !problem;
  }

  control.addEventListener("input", () => {
    edits += 1;
    clearTimeout(timer);
    if (eager) timer = setTimeout(commit, PAUSE_MS);
  });
  control.addEventListener("change", () => ((edits += 1), commit()));
  const flush = () => refusal || commit(); // what was refused is sent again only by the user
  return { key, label, element, control, update, flush, mark: (text) => text !== problem && ((problem = text), update()) };
}

export function textField(key, label, { rows, read = (text) => text, attributes, ...options } = {}) {
  const control = el(rows ? "textarea" : "input", { rows, autocomplete: "off", dir: "auto", ...attributes });
  return field(key, label, control, {
    eager: true,
    show() {
      if (control.value.trim() !== valueOf(key).trim()) control.value = valueOf(key).trim();
    },
    save: () => control.value.trim() !== valueOf(key).trim() && saveSettings({ [key]: read(control.value.trim()) }),
    ...options,
  });
}

/** `choices()` gives [value, words] pairs. A value that the book file holds is always among them. */
export function choiceField(key, label, choices, { usual = () => "", also, ...options } = {}) {
  const control = el("select", {});
  let drawn = null;
  return field(key, label, control, {
    show() {
      const [pairs, value] = [choices(), valueOf(key) || usual()];
      const known = pairs.find(([each]) => each === value.toLowerCase());
      if (!known) pairs.push([value, value]);
      if (drawn !== JSON.stringify(pairs)) fill(control, pairs.map(([each, words]) => el("option", { value: each }, words)));
      drawn = JSON.stringify(pairs);
      control.value = known?.[0] ?? value;
    },
    save: () => saveSettings({ [key]: numeric(control.value), ...also?.(control.value) }),
    ...options,
  });
}

export function colourField(key, label, usual) {
  const control = el("input", { type: "color" });
  const made = field(key, label, control, {
    show: () => (control.value = /^#[0-9a-f]{6}$/i.test(valueOf(key)) ? valueOf(key) : usual()),
    save: () => saveSettings({ [key]: control.value }),
  });
  made.element.classList.add("colour");
  return made;
}

export function numeric(text) {
  return /^\d*\.?\d+$/.test(text) ? Number(text) : text;
}
