// The text that a puzzle was read from, to correct in place, and the genre that it is read as.

import { count, el, fill, genreName, tell, verdict } from "./dom.js";
import { get, post } from "./server.js";
import { allPuzzles, attempt, change, state, subscribe } from "./state.js";

const SETTLE_MS = 350;
const MOST_NAMED = 6;

const unsaved = new Map(); // by key, so that typing outlives a look at another puzzle
let catalogue;

export function textTab(view) {
  const text = el("textarea", { spellcheck: "false", wrap: "off", dir: "ltr", oninput: edited, onkeydown: saveByKey });
  const genre = el("select", { onchange: edited });
  const sound = el("div", { class: "row" });
  const finding = el("div", { role: "status" });
  const clash = el("div", { class: "warning", role: "alert", hidden: true });
  const also = el("input", { type: "checkbox" });
  const alsoWords = el("span");
  const alsoLabel = el("label", { class: "puzzle-choice", hidden: true }, also, alsoWords);
  const button = (label, onclick) => el("button", { type: "button", onclick }, label);
  const saver = el("button", { class: "primary" }, "Save");
  const reverter = button("Discard changes", () => (take(saved), text.focus()));
  const element = el(
    "form",
    { class: "puzzle-columns puzzle-text", onsubmit: (event) => (event.preventDefault(), save()) },
    el("label", { class: "field" }, el("span", {}, "Its text or link"), text),
    el("div", { class: "puzzle-side" }, el("label", { class: "field" }, el("span", {}, "Genre"), genre), sound, clash, finding, alsoLabel, el("div", { class: "row" }, saver, reverter)),
  );
  let key, timer, tried, guessed;
  let saved = null; // what the typing began from
  let others = { ids: [] };
  let turn = 0;

  const typed = () => ({ text: text.value, genre: genre.value });
  const differ = (a, b) => a.text !== b.text || a.genre !== b.genre;
  const isChanged = () => Boolean(saved) && differ(typed(), saved.shown);

  function offer({ fitting = [], sound: unique = [] }, chosen = genre.value) {
    const option = (each) => el("option", { value: each.name }, each.title);
    const group = (label, genres) => genres.length > 0 && el("optgroup", { label }, genres.map(option));
    const fits = catalogue.filter((each) => fitting.includes(each.name));
    const rest = catalogue.filter((each) => !fits.includes(each));
    const strange = chosen && !catalogue.some((each) => each.name === chosen) && option({ name: chosen, title: chosen });
    fill(genre, el("option", { value: "" }, "Not given: go by the text"), strange, group("The text can be read as", fits), group(fits.length ? "Others" : "All genres", rest));
    genre.value = chosen;
    const pick = (each) => button(each.title, () => ((genre.value = each.name), edited(), saver.focus()));
    const picks = fits.filter((each) => unique.includes(each.name)).map(pick);
    const unnamed = view.entry.error && !chosen && fits.length > 0;
    const words = picks.length ? "It has exactly one solution as" : unnamed && `Choose its genre. The text fits ${fits.length} of them, which the list shows first.`;
    fill(sound, words && el("span", { class: "note" }, words), picks);
  }

  function take(from, typing = from.shown) {
    saved = from;
    text.value = typing.text;
    text.placeholder = from.tooLong ? "This text is too long to edit here. You may paste another in its place." : "Paste the puzzle’s text or link";
    offer({}, typing.genre);
    guessed = null;
    clash.hidden = true;
    edited();
  }

  async function load() {
    const asked = key;
    const [answer, genres] = await Promise.all([get(`/api/text/${asked}`), catalogue ?? get("/api/making")]);
    if (!answer || asked !== key) return;
    catalogue = genres;
    const now = { ...answer, shown: { text: answer.tooLong ? "" : answer.text.replaceAll(/\r\n?/g, "\n"), genre: answer.genre ?? "" } };
    if (!saved && unsaved.has(key)) take(...unsaved.get(key));
    if (!isChanged() || !differ(typed(), now.shown)) return saved && !differ(typed(), now.shown) ? ((saved = now), edited()) : take(now);
    clash.hidden = !differ(now, saved);
    const keep = () => (take(now, typed()), saver.focus());
    if (!clash.hidden) fill(clash, el("p", {}, "This puzzle was changed elsewhere while you were typing."), el("div", { class: "row" }, button("Show that version", () => (take(now), text.focus())), button("Keep mine", keep)));
    edited();
  }

  function edited() {
    if (isChanged()) unsaved.set(key, [saved, typed()]);
    else unsaved.delete(key);
    saver.ariaDisabled = String(!isChanged() || !clash.hidden);
    reverter.hidden = !isChanged();
    text.classList.toggle("link", /^\s*https?:\S+\s*$/.test(text.value));
    clearTimeout(timer);
    timer = setTimeout(() => tryOut().catch(fail), tried ? SETTLE_MS : 0);
  }

  async function tryOut() {
    const [now, mine, { version }] = [(tried = typed()), (turn += 1), state.book];
    const answer = await post(`/api/text/${key}/trial`, now);
    if (!answer || mine !== turn) return;
    others = { ids: answer.others ?? [], version, ...now };
    alsoLabel.hidden = !others.ids.length;
    const numbers = allPuzzles().flatMap((each, index) => (others.ids.includes(each.id) ? String(index + 1) : []));
    const which = numbers.length > MOST_NAMED ? `${numbers.length} more that cannot be read` : `puzzle${numbers[1] ? "s" : ""} ${new Intl.ListFormat("en-GB").format(numbers)}`;
    alsoWords.textContent = `Give this genre to ${which} too`;
    fill(finding, answer.problem ? el("p", { class: "problem" }, answer.problem) : reads(answer));
    if (guessed === now.text || !(answer.problem || view.entry.error || answer.verdict !== "unique")) return;
    const fits = await post(`/api/text/${key}/genres`, { text: now.text, genres: catalogue.map((each) => each.name) });
    if (!fits || text.value !== now.text) return;
    guessed = now.text;
    offer(fits);
  }

  function reads({ count: puzzles, genre: name, size, verdict: found }) {
    const title = catalogue.find((each) => each.name === name)?.title ?? genreName({ genre: name });
    return el("p", {}, puzzles > 1 ? `This holds ${puzzles} puzzles.` : `This reads as ${title} ${size}. `, found && verdict(found));
  }

  function fail(error) {
    fill(finding, el("p", { class: "problem" }, error.message));
  }

  function saveByKey(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) element.requestSubmit();
  }

  async function save() {
    if (saver.ariaDisabled === "true") return;
    const [now, from, old] = [typed(), saved, key];
    const more = also.checked && !alsoLabel.hidden && others.genre === now.genre ? { also: others.ids, version: others.version } : {};
    const [was, same] = [{ text: from.text, genre: from.genre }, now.text === from.shown.text];
    saver.ariaDisabled = "true";
    clearTimeout(timer);
    saved = { ...from, shown: now }; // so that our own change is not taken for another's
    try {
      await attempt("edit_text", () => ({ id: view.entry.id, text: same ? from.text : now.text, genre: now.genre || null, was, ...more }));
    } catch (error) {
      take(from, now);
      return load().then(() => clash.hidden && tell(`Not saved. ${error.message}`, { error: true }), fail);
    }
    unsaved.delete(old);
    tell(more.also ? `Saved, and gave ${count(more.also.length, "other puzzle")} this genre.` : "Saved the puzzle.", { undo: () => change("undo") });
    if (view.entry && !view.entry.error) view.leadTo("overview");
  }

  function show(next) {
    unsaved.delete(key); // `edited` keeps it again, under the new key
    key = next;
    load().catch(fail);
    const stop = subscribe(() => load().catch(fail), ["book"]);
    return () => (stop(), clearTimeout(timer), (turn += 1));
  }
  return { element, show, isChanged };
}

addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
