// The first screen: start a book, or open one.

import { el, fill, icon } from "./dom.js";
import { get, post } from "./server.js";
import { go, setBook, state } from "./state.js";

export async function show(container) {
  const { start, books } = state.book.open ? await get("/api/books") : state.book;
  const problem = el("p", { class: "problem", role: "alert" });
  const title = el("input", { type: "text", required: true, autocomplete: "off", id: "new-title" });
  let busy = false;

  async function enter(path, body) {
    if (busy) return;
    busy = true;
    try {
      const book = await post(path, body);
      go("#/puzzles");
      setBook(book);
    } catch (error) {
      problem.textContent = error.message;
    }
    busy = false;
  }

  const starting = el(
    "form",
    { class: "panel", onsubmit: (event) => (event.preventDefault(), enter("/api/start", { title: title.value })) },
    el("h2", {}, "Start a book"),
    el(
      "div",
      { class: "field" },
      el("label", { for: title.id }, "Title"),
      el("div", { class: "row" }, title, el("button", { class: "primary" }, "Start the book")),
    ),
    el("p", { class: "note" }, "You can change the title later. The book gets a folder of its own in ", el("strong", {}, start), "."),
  );
  const entry = (book) =>
    el(
      "li",
      {},
      el(
        "button",
        { type: "button", onclick: () => enter("/api/open", { path: book.path }) },
        el("span", { class: "name" }, book.title || "Untitled book"),
        el("span", { class: "note" }, book.path === "." ? "this folder" : book.path),
        icon("right"),
      ),
    );
  fill(
    container,
    el("img", { src: "/static/icon.svg", alt: "", width: 40, height: 40 }),
    el("h1", {}, "Gridpress"),
    el("p", { class: "prose" }, "Paste your puzzles, see each one proved, and take away a book that is ready to print."),
    problem,
    starting,
    books.length > 0 && el("section", { class: "panel books" }, el("h2", {}, "Open a book"), el("ul", {}, books.map(entry))),
  );
  title.focus();
}
