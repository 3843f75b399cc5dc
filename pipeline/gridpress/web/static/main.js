// Starts the page, and shows the view that the address names.

import { acceptAnywhere } from "./adding.js";
import { el, fill } from "./dom.js";
import { startHeader } from "./header.js";
import { listen, onEvent } from "./server.js";
import { reload, state, subscribe } from "./state.js";

const VIEWS = { start: "./start.js", puzzles: "./puzzles.js", puzzle: "./puzzle.js", book: "./book.js" };

const main = document.querySelector("main");
let shown = null;

function wanted() {
  if (!state.book.open) return { name: "start" };
  const [, name, ...rest] = location.hash.split("/");
  if (!Object.hasOwn(VIEWS, name)) return { name: "puzzles" };
  return { name, argument: rest.length ? decodeURIComponent(rest.join("/")) : undefined };
}

async function route() {
  if (!state.book) return;
  const view = { ...wanted(), folder: state.book.folder };
  if (shown && ["name", "argument", "folder"].every((part) => shown[part] === view[part])) return;
  // A view may take a new argument itself, which keeps the focus and what is being typed.
  if (shown?.leave?.turnTo && shown.name === view.name && shown.folder === view.folder) {
    return shown.leave.turnTo((shown.argument = view.argument));
  }
  const before = shown;
  shown = view;
  before?.leave?.();
  const container = el("div", { class: `view view-${view.name}` });
  try {
    const module = await import(VIEWS[view.name]);
    if (shown !== view) return;
    fill(main, container);
    scrollTo(0, 0);
    if (before) main.focus({ preventScroll: true });
    const leave = await module.show(container, view.argument);
    if (typeof leave !== "function") return;
    if (shown === view) view.leave = leave;
    else leave();
  } catch (error) {
    if (shown === view) fail(error);
  }
}

function fail(error) {
  console.error(error);
  const again = el("button", { type: "button", onclick: () => location.reload() }, "Try again");
  fill(main, el("div", { class: "empty", role: "alert" }, el("h2", {}, "This could not be shown"), el("p", {}, error.message), again));
}

/** Those that failed while the server was away. A book's pages, which have no `src`, come when they are set again. */
function retryPictures() {
  for (const picture of document.querySelectorAll("img[src]")) {
    if (picture.complete && !picture.naturalWidth) picture.setAttribute("src", picture.src);
  }
}

history.scrollRestoration = "manual";
addEventListener("hashchange", route);
subscribe(route, ["book"]);
onEvent("connected", retryPictures);
startHeader(document.getElementById("top"));
acceptAnywhere();
reload().catch(fail);
listen();
