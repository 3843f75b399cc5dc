// The small parts that every view is made of. Strings always become text, never markup.

/**
 * An element. An attribute named `on...` is a listener; true is a bare attribute, and false or null none
 * (but `aria-...` spells its booleans out). Children may be nested lists, and null or false stands for no child.
 */
export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  element.append(...nodes(children));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2).toLowerCase(), value);
    else if (name === "value" && (tag === "textarea" || tag === "select")) element.value = value;
    else if (name.startsWith("aria-") || typeof value !== "boolean") element.setAttribute(name, value);
    else element.toggleAttribute(name, value);
  }
  return element;
}

/** Replace an element's children, given as `el` takes them. */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}

function nodes(children) {
  return children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false);
}

const ICONS = {
  undo: "M7 4 3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9",
  redo: "m13 4 4 4-4 4m4-4H7.5a4 4 0 0 0 0 8H11",
  close: "m5 5 10 10M15 5 5 15",
  plus: "M10 4v12M4 10h12",
  up: "m5 12.5 5-5 5 5",
  down: "m5 7.5 5 5 5-5",
  left: "m12.5 5-5 5 5 5",
  right: "m7.5 5 5 5-5 5",
  remove: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  grip: "M7 5h.5M12.5 5h.5M7 10h.5M12.5 10h.5M7 15h.5M12.5 15h.5",
  books: "M10 5.5C8 4 5.5 3.8 2.5 4v11c3-.2 5.5 0 7.5 1.5 2-1.5 4.5-1.7 7.5-1.5V4c-3-.2-5.5 0-7.5 1.5v11",
  download: "M10 3v10m-4-4 4 4 4-4M4 16.5h12",
};

/** A line drawing in the colour of the text, hidden from screen readers. */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/** A button that shows only an icon, and says its label to screen readers and on pointing. */
export function iconButton(name, label, attributes) {
  return el("button", { type: "button", class: "quiet square", "aria-label": label, title: label, ...attributes }, icon(name));
}

/** Open a modal dialog and return it. It leaves the page when it closes. */
export function dialog(title, ...children) {
  const box = el(
    "dialog",
    { "aria-label": title, onclose: () => box.remove() },
    el("h2", {}, title),
    children,
    iconButton("close", "Close", { class: "quiet square close", onclick: () => box.close() }),
  );
  document.body.append(box);
  box.showModal();
  return box;
}

/** Show a notice. `undo` is a function, offered as a button. An error stays until it is closed or replaced. */
export function tell(text, { undo, error } = {}) {
  const close = () => notice.remove();
  const notice = el(
    "div",
    { class: error ? "notice error" : "notice" },
    el("p", {}, text),
    typeof undo === "function" && el("button", { type: "button", class: "undo", onclick: () => (close(), undo()) }, "Undo"),
    iconButton("close", "Close this notice", { onclick: close }),
  );
  // A modal dialog hides all that is outside it, so a notice goes inside.
  const modal = document.querySelector("dialog[open]");
  for (const old of document.querySelectorAll(".notice")) old.remove();
  if (modal) notice.setAttribute("role", "alert");
  (modal ?? document.getElementById("notices")).append(notice);
  if (!error) setTimeout(() => notice.matches(":hover, :focus-within") || close(), undo ? 9000 : 5000);
}

/** After another change, a notice's Undo would take back that one. */
export function withdrawUndo() {
  document.querySelector(".notice .undo")?.parentNode.remove();
}

/** Say something to screen readers alone. */
export function announce(text) {
  document.getElementById("announcements").textContent = text;
}

export function stars(count) {
  const attributes = { class: "stars", role: "img", "aria-label": `${count} of 5 stars` };
  return el("span", attributes, "★".repeat(count), el("span", {}, "☆".repeat(Math.max(0, 5 - count))));
}

const VERDICTS = {
  unique: "One solution",
  multiple: "Several solutions",
  none: "No solution",
  mismatch: "Answer differs",
  unverified: "Not verified",
  timeout: "Ran out of time",
  unreadable: "Cannot be read",
  unchecked: "Not checked",
};

/** A verdict in plain words. With none, the proof is still running. */
export function verdict(name) {
  return el("span", { class: "verdict", "data-verdict": name ?? "waiting" }, name ? (VERDICTS[name] ?? name) : "Proving…");
}

/** Of a card, or of anything else with a `genre`. */
export function genreName({ genre, genreTitle }) {
  if (genreTitle) return genreTitle;
  return genre ? genre.replaceAll("-", " ").replace(/(^| )\p{L}/gu, (letter) => letter.toUpperCase()) : "Drawing";
}

/** "1 puzzle", "2 puzzles". */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
