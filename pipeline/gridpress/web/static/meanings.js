// Giving a drawing its meaning: a genre, a rule for each group of marks, and the rules that have no marks.

import { announce, count, el, fill, icon, verdict } from "./dom.js";
import { described, picker } from "./picker.js";
import { get } from "./server.js";
import { spotlight } from "./spotlight.js";
import { allPuzzles, attempt, puzzleByKey, state, subscribe } from "./state.js";

const MOST_PLACES = 4;

// A choice gives the puzzle a new key, and so a new view, which goes on from where this says.
let resume = null;

export function show(container, key) {
  const status = el("div", { class: "meanings-status", role: "status" });
  const problem = el("p", { class: "problem", role: "alert" });
  const [figure, lists] = [el("div", { class: "meanings-figure" }), el("div", {}, el("p", { class: "note" }, "Looking at its marks…"))];
  const root = el("div", { class: "meanings" }, figure, el("div", { class: "meanings-lists" }, status, problem, lists));
  let asked, picture, version;
  let rows = [];
  let [saving, left] = [false, false];
  fill(container, root);

  async function load() {
    const wanted = (version = state.book.version);
    const answer = await get(`/api/meanings/${key}`).catch((error) => error);
    if (left || wanted !== version) return;
    if (answer instanceof Error) return fill(lists, el("p", { class: "problem" }, answer.message));
    if (JSON.stringify(answer) !== JSON.stringify(asked)) draw((asked = answer));
    if (resume && Date.now() < resume.until) {
      const row = rows.find((each) => each.id === resume.id) ?? rows[0];
      row?.button.focus({ preventScroll: true });
      window.scrollTo(0, resume.scroll);
    }
    resume = null;
  }

  function draw() {
    picture = spotlight({
      src: `/meanings/${key}.svg`,
      alt: "The drawing, in its setter's colours",
      frame: asked.frame,
      groups: asked.questions.map((question) => question.covers),
      onPoint: (index) => light(rows.find((row) => row.index === index)),
      onPick: (index) => reach(rows.find((row) => row.index === index)),
    });
    const prose = asked.prose && [el("h3", {}, "The setter's text"), el("p", { class: "prose" }, asked.prose)];
    fill(figure, picture.element, prose);
    rows = [];
    const marks = asked.questions.map(questionRow);
    const part = (title, note, content) => el("section", {}, el("h3", {}, title), note && el("p", { class: "note" }, note), content);
    fill(
      lists,
      asked.genres.length > 0 && part("What kind of puzzle is it?", null, genreRow()),
      marks.length > 0 && part("What do these mean?", "Point at a group to light it up. The rules describe marks as the book will print them.", marks),
      asked.rules.length > 0 && part("Does any other rule apply?", null, rulesRow()),
    );
    tellVerdict();
  }

  function tellVerdict() {
    const card = state.cards[key];
    const open = (asked?.questions ?? []).filter((question) => !question.chosen.length && !question.usual);
    const unnamed = asked?.genres.length > 0 && !asked.chosen.genre;
    const advice = {
      unique: open.length || unnamed ? "Gridpress worked out what you have not chosen. Your choices overrule it." : "",
      unverified: unnamed ? "It needs a genre." : open.length ? `${count(open.length, "thing")} still to explain.` : card?.notes[0],
      multiple: "A rule may be missing, or a clue taken for decoration.",
      none: "A meaning may be wrong, or a rule too many.",
      mismatch: "The stored solution is not this one, so a meaning may be wrong.",
    }[card?.verdict];
    const badge = verdict(card?.verdict);
    if (status.textContent !== `${badge.textContent} ${advice ?? ""}`) fill(status, badge, " ", el("span", { class: "note" }, advice));
    root.classList.toggle("worked-out", card?.verdict === "unique");
  }

  /** With no row under the pointer, the light goes back to the one in use. */
  function light(row) {
    row ??= rows.find((each) => each.element.contains(document.activeElement)) ?? rows.find((each) => each.open);
    for (const each of rows) each.element.classList.toggle("lit", each === row);
    picture.light(row?.index);
  }

  function unfold(row) {
    for (const each of rows) {
      each.open = each === row;
      each.button.setAttribute("aria-expanded", each.open);
      fill(each.body, each.open && each.choices());
    }
    light(row);
    row?.element.scrollIntoView({ block: "nearest" });
  }

  function reach(row) {
    unfold(row);
    row.button.focus({ preventScroll: true });
  }

  /** A line that says what is chosen, and unfolds into the choices. */
  function foldingRow({ id, index, name, detail, answer, unanswered, choices, after }) {
    const row = { id, index, choices, open: false, body: el("div", { class: "question-body" }) };
    row.button = el(
      "button",
      { type: "button", class: "question-head", "aria-expanded": false, onclick: () => unfold(row.open ? null : row) },
      el("span", { class: "question-name" }, el("b", {}, name), " ", detail && el("small", {}, detail)),
      " ",
      el("span", { class: answer ? "answer" : "answer unanswered" }, answer || unanswered),
      icon("down"),
    );
    const listeners = {
      onpointerenter: () => light(row),
      onpointerleave: () => light(),
      onfocusin: () => light(row),
      onfocusout: () => setTimeout(light),
      onkeydown: (event) => {
        if (event.key !== "Escape" || !row.open) return;
        event.stopPropagation();
        row.button.focus();
        unfold(null);
      },
    };
    row.element = el("div", { class: "question", ...listeners }, row.button, row.body, after);
    rows.push(row);
    return row.element;
  }

  function choice(offer, pressed, onclick) {
    return el("button", { type: "button", class: "choice", "aria-pressed": pressed, onclick }, described(offer));
  }

  function clearing(text, onclick) {
    return el("button", { type: "button", class: "quiet", onclick }, text);
  }

  function questionRow(question, index) {
    const { name, keys, chosen, offers, places, usual, note } = question;
    const id = keys[0];
    const named = chosen.map((meaning) => meaning.split(":"));
    const heading = (rule) => offers.find((offer) => offer.name === rule)?.heading ?? rule;
    const isRule = (rule) => !["decoration", "harmless", "unknown"].includes(rule);

    function choose(key, meanings) {
      const others = Object.entries(asked.chosen["read-as"]).filter(([each]) => !keys.includes(each));
      const own = meanings.length ? [[key, meanings]] : [];
      const spelt = [...others, ...own].map(([each, names]) => [each, names.length === 1 ? names[0] : names]);
      save(id, { "read-as": spelt.length ? Object.fromEntries(spelt) : null });
    }

    function row(offer) {
      const own = named.find(([rule]) => rule === offer.name);
      const take = (others) => {
        if (number && !number.reportValidity()) return;
        choose(offer.key, [...others, number?.value ? `${offer.name}:${number.valueAsNumber}` : offer.name]);
      };
      const rest = chosen.filter((meaning) => meaning.split(":")[0] !== offer.name);
      const number = offer.numbered && el("input", {
        type: "number", min: 0, max: 999999999, value: own ? own[1] : offer.number, placeholder: "Number",
        "aria-label": `Number for ${offer.heading}, if not the usual one`,
        title: "Leave this empty for the usual number, or for the one that each mark shows",
        onkeydown: (event) => event.key === "Enter" && take(own ? rest : []),
      });
      const joins = !own && named.length > 0 && isRule(named[0][0]) && isRule(offer.name) && offer.key in asked.chosen["read-as"];
      const also = { type: "button", "aria-label": `Also ${offer.heading}`, title: "These marks obey both rules" };
      return [choice(offer, Boolean(own), () => take([])), number, joins && el("button", { ...also, onclick: () => take(chosen) }, "Also")];
    }

    const more = places.length > MOST_PLACES ? ` and ${places.length - MOST_PLACES} more` : "";
    const answer = named.map(([rule, number]) => heading(rule) + (number ? ` (${number})` : "")).join(" and ");
    return foldingRow({
      id, index, name,
      detail: places.length > 0 && `at ${places.slice(0, MOST_PLACES).map((place) => place.split("-")[0]).join(", ")}${more}`,
      answer: answer || (usual && `${heading(usual)}, by custom`),
      unanswered: offers.length ? "Choose" : "",
      choices: () => [
        note && !chosen.length && el("p", { class: "note" }, note),
        offers.length > 0 && picker(offers, "meanings", row),
        chosen.length > 0 && clearing("Clear this choice", () => choose(id, [])),
      ],
      after: note && chosen.length > 0 && el("p", { class: "warning" }, note),
    });
  }

  function genreRow() {
    const { genre } = asked.chosen;
    // Rules and marks mean something only within a genre, so they go with it.
    const choose = (name) => save("genre", name === genre ? {} : { genre: name, rules: null, "read-as": null });
    return foldingRow({
      id: "genre",
      name: "Genre",
      answer: asked.genres.find((offer) => offer.name === genre)?.heading ?? genre,
      unanswered: "Choose",
      choices: () => [
        picker(asked.genres, "genres", (offer) => choice(offer, offer.name === genre, () => choose(offer.name))),
        genre && clearing("Clear this choice", () => choose(null)),
      ],
    });
  }

  function rulesRow() {
    const { rules } = asked.chosen;
    const holds = (offer) => rules.includes(offer.name) || asked.inForce.includes(offer.name);
    const set = (names) => save("rules", { rules: names.length ? names : null });
    const row = (offer) => {
      const own = rules.includes(offer.name);
      if (holds(offer) && !own) return el("div", { class: "choice" }, described({ ...offer, reasons: ["Part of the puzzle already"] }));
      return choice(offer, own, () => set(own ? rules.filter((name) => name !== offer.name) : [...rules, offer.name]));
    };
    const strange = rules.filter((name) => !asked.rules.some((offer) => offer.name === name));
    const offers = [...strange.map((name) => ({ name, heading: name, sentence: "", reasons: [] })), ...asked.rules];
    const likely = offers.filter((offer) => !holds(offer) && offer.reasons.length > 0 && !offer.against);
    return foldingRow({
      id: "rules",
      name: "Rules with no marks",
      detail: likely.length > 0 && `Perhaps: ${likely.map((offer) => offer.heading).join(", ")}`,
      answer: offers.filter(holds).map((offer) => offer.heading).join(", ") || "None",
      choices: () => picker([...offers.filter(holds), ...offers.filter((offer) => !holds(offer))], "rules", row),
    });
  }

  async function save(id, values) {
    const place = puzzleByKey(key)?.id;
    if (saving || !place || !Object.keys(values).length) return;
    saving = true;
    problem.textContent = "";
    resume = { id, scroll: window.scrollY, until: Date.now() + 30000 };
    try {
      await attempt("set_puzzle", { id: place, values });
      announce("Saved.");
      const now = allPuzzles().find((puzzle) => puzzle.id === place).key;
      if (now === key) unfold(null);
      else if (location.hash.startsWith(`#/puzzle/${key}`)) location.replace(location.hash.replace(key, now));
    } catch (error) {
      resume = null;
      problem.textContent = error.message;
      problem.scrollIntoView({ block: "nearest" });
    }
    saving = false;
  }

  const stop = subscribe((_, what) => {
    if (what === "cards") tellVerdict();
    else if (state.book.version !== version && puzzleByKey(key)) load();
  });
  tellVerdict();
  load();
  return () => {
    left = true;
    stop();
  };
}
