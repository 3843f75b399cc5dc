// What the page knows of the book, and the one way to change it.

import { tell, withdrawUndo } from "./dom.js";
import { get, onEvent, post } from "./server.js";

export const state = { book: null, cards: {}, jobs: [], saving: 0, gone: false };

const subscribers = new Set();

/** Call `handler(state, what)` when the "book" or the "cards" change. Returns a function that stops it. */
export function subscribe(handler, topics = ["book", "cards"]) {
  const subscriber = { handler, topics };
  subscribers.add(subscriber);
  return () => subscribers.delete(subscriber);
}

function notify(what) {
  for (const subscriber of [...subscribers]) {
    if (subscribers.has(subscriber) && subscriber.topics.includes(what)) subscriber.handler(state, what);
  }
}

/** Take the server's answer as the book. */
export function setBook(book) {
  if (book.version !== state.book?.version) withdrawUndo();
  state.book = book;
  notify("book");
  return book;
}

// Reads and changes take turns, so that an old answer never replaces a newer one.
let last = Promise.resolve();

function inTurn(task) {
  const result = last.then(task);
  last = result.catch(() => {});
  return result;
}

export function reload() {
  return inTurn(async () => setBook(await get("/api/book")));
}

let announced = null; // the latest version that the server has told of, until its turn comes

/** One reading serves a whole run of changes, or a slow browser would fall ever further behind. */
function catchUp(version) {
  announced = version;
  return inTurn(async () => {
    const wanted = announced;
    announced = null;
    if (wanted && wanted !== state.book?.version) setBook(await get("/api/book"));
  });
}

/**
 * Save a change and return the new book, or throw an Error that says why not.
 * `args` may be a function, which is called when earlier changes are done and places are known.
 */
export async function attempt(op, args = {}) {
  state.saving += 1;
  notify("status");
  try {
    return await inTurn(() => send(op, typeof args === "function" ? args() : args));
  } finally {
    state.saving -= 1;
    notify("status");
  }
}

async function send(op, args) {
  try {
    return setBook(await post("/api/change", { version: state.book.version, op, ...args }));
  } catch (error) {
    if (error.status !== 409) throw error;
    setBook(await get("/api/book"));
    error.message = "The book was changed elsewhere, so this was not saved. It is now up to date: please try again.";
    throw error;
  }
}

/** As `attempt`, but a failure is shown as a notice, and gives null. */
export function change(op, args) {
  return attempt(op, args).catch((error) => (tell(error.message, { error: true }), null));
}

export function allPuzzles() {
  return (state.book?.sections ?? []).flatMap((section) => section.puzzles);
}

export function sectionName({ title }, index) {
  return title || (state.book.sections.length > 1 ? `Section ${index + 1}` : "All puzzles");
}

export function puzzleByKey(key) {
  return allPuzzles().find((puzzle) => puzzle.key === key) ?? null;
}

export function go(hash) {
  location.hash = hash;
}

function addCards(cards) {
  Object.assign(state.cards, cards);
  notify("cards");
}

function setStatus(values) {
  Object.assign(state, values);
  notify("status");
}

// A failure here means that the server has gone, which the header says.
const quietly = (promise) => promise.catch((error) => error.status && tell(error.message, { error: true }));

onEvent("book", (event) => quietly(catchUp(event.version)));
onEvent("cards", (event) => addCards(event.cards)); // never fetched, as a late answer would undo newer events
onEvent("jobs", (event) => setStatus({ jobs: event.jobs }));
onEvent("gone", () => setStatus({ gone: true, jobs: [] }));
onEvent("connected", () => {
  setStatus({ gone: false });
  quietly(reload());
});
