"""Finds the false and broken sentences of a walkthrough.

    python tests/explain/truthful.py PUZZLE...

What a step names is read from the blanks of its messages, never from their English. Whether that
is enough is asked of the SAT encodings, which share no code with the reasoners or their words.
"""

import re
import sys
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from typing import NamedTuple

from gridpress import api
from gridpress.explain import explain
from gridpress.explain.steps import CASES, GIVENS
from gridpress.kinds.layers.loops import LoopOnSides
from gridpress.model.clock import Clock
from gridpress.model.encoder import FALSE
from gridpress.model.letters import in_letters, letter_of
from gridpress.model.message import BLANK, Message
from gridpress.model.reasoning import Scene, after, is_open, mask_of, values_in
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

CELL = re.compile(r"r(-?\d+)c(-?\d+)")
DIGIT_BLANKS = ("digit", "digits", "values")
RANGES = {"range": ("a", "b"), "fitting.corners": ("first", "last")}

WHOLE_REASONS = {"single.because", "recalled"}
"""These say that they list all the digits and candidates which the step needs."""

PENCIL_MARKS = re.compile("candidate|that are left|what is known of")
"""A message with this in its wording sends the reader to all the pencil marks in view."""

PLACES = {
    "listed.room",
    "letters.single",
    "letters.set",
    "letters.gaps",
    "first.inner",
    "run.needed",
}
"""These say where a digit can still go, as does any message with the blank {places}."""

EVERY_CLUE = {
    "pairs.apart",
    "island.stray",
    "island.unreached",
    "gap.stray",
    "fitting.stranded",
    "fitting.strands",
    "whisper.every",
}
"""These speak of all the clues at once, as in "no number can reach r1c1"."""

OWN_UNIT = {"room.single", "room.only-place", "room.last", "tetromino.twin"}
"""These name a unit by a cell in it: "its room"."""

SLIPS = {
    "a gap": r"  | [,.;:)]|\( |^ |[,;:] ?[,;:.]|\.\.|“”",
    "a Python value": r"[{}<>] ?\w+[}>]|\bNone\b|\bTrue\b|\bFalse\b|\(\d+,\)|\w\(",
    "a word twice": r"\b([a-z]{2,}|a) \1\b",
    "a word left hanging": r"\b((or|the|of|as|because|since)[,.;:]|(and|so)[.;:])",
    "a wrong article": r"(^A|\ba) (?!one|un[ia])([aeio8]|1[18]\b|un)|\b[Aa]n [b-df-gj-np-tv-z2-79]",
    "a wrong plural": r"\b(one|1) (more )?(cell|digit|side|way|place|clue|step|bridge)s\b"
    r"|\b(two|three|four) (more )?(cell|digit|way|clue)[ ,.](?!with|and)",
}


class Fault(NamedTuple):
    kind: str
    detail: str
    step: int
    text: str

    def __str__(self):
        return f"step {self.step}: {self.kind} ({self.detail}): {self.text}"


def printed(message) -> Iterator[tuple[str, object]]:
    """The blanks that are put on the page. A message may carry others."""
    for name, _, forms in BLANK.findall(message.english):
        if not forms and name in message.blanks:
            yield name, message.blanks[name]


def within(value) -> Iterator[object]:
    """The value, and all that is printed inside it."""
    yield value
    if isinstance(value, Message):
        value = tuple(blank for _, blank in printed(value))
    for each in value if isinstance(value, tuple) else ():
        yield from within(each)


def messages_in(value):
    return [each for each in within(value) if isinstance(each, Message)]


def without_conclusions(value):
    """The reasons alone. A clue's name says where it is, and nothing of that cell's digit."""
    if isinstance(value, tuple):
        return tuple(map(without_conclusions, value))
    if not isinstance(value, Message):
        return value
    kept = (blank for name, blank in printed(value) if name != "facts")
    if value.key in RANGES:
        return value
    return () if value.key.startswith("clue") else tuple(map(without_conclusions, kept))


def cells_in(value):
    """The cells that are named, one by one or by the two ends of a run."""

    def written(text):
        return [(int(row) - 1, int(col) - 1) for row, col in CELL.findall(text)]

    cells = {cell for each in within(value) if isinstance(each, str) for cell in written(each)}
    for message in messages_in(value):
        ends = [c for name in RANGES.get(message.key, ()) for c in cells_in(message.blanks[name])]
        if ends:
            cells.update(product(*(range(min(a), max(a) + 1) for a in zip(*ends, strict=True))))
    return cells


def broken(sentences) -> Iterator[tuple[str, str]]:
    for message in messages_in(sentences):
        slots = BLANK.findall(message.english)
        for name in {name for name, _, _ in slots} - message.blanks.keys():
            yield "empty slot", f"{name} of {message.key}"
        # A blank may be empty where the sentence has a form for none, or is its optional tail.
        optional = {name for name, _, forms in slots if forms.count("|") == 2}
        for name, value in printed(message):
            items = value if isinstance(value, tuple) else (value,)
            if message.key == "list.short" or name in optional or value == "":
                continue
            if not items or not all(map(str, items)):
                yield "empty slot", f"{name} of {message.key}"
        if message.key == "list":
            items = [str(each) for each in (*message.blanks["most"], message.blanks["last"])]
            if any(items.count(each) > 1 and not each.isalnum() for each in items):
                yield "named twice", str(message)
    for sentence in sentences:
        for slip, pattern in SLIPS.items():
            if found := re.search(pattern, sentence.sentence({})):
                yield "broken grammar", f"{slip}: '{found[0]}'"


class Reader:
    """Someone who has the board as it stands, and takes from the clues only what is named."""

    def __init__(self, notebook):
        self.notebook, self.puzzle = notebook, notebook.puzzle
        self.letters = notebook.genre.answer.letters(self.puzzle)
        self.search = Search(Problem(notebook.domains, []), Clock())
        self.lits = [self.search.statements(spot) for spot in notebook.spots]
        self.guards = {}
        self.cells = [self._cells_at(spot) for spot in range(len(notebook.spots))]

    def _cells_at(self, spot):
        """The cells by which a sentence may point to a spot."""
        book = self.notebook
        if note := book.note(spot):
            return cells_in((note.name, note.subject))
        place = book.spots[spot]
        if isinstance(place[0], int):
            return {place[:2]}
        layer = book.layer(spot)
        return set(layer.beside(place) if isinstance(layer, LoopOnSides) else place)

    def follows(self, premises, known, strikes):
        for premise in premises:
            if premise not in self.guards:
                self.guards[premise] = self.search.optional([premise.condition])
        assumed = [self.guards[premise] for premise in premises]
        for lits, mask in zip(self.lits, known, strict=True):
            assumed += [-lit for value, lit in lits.items() if not mask >> value & 1]
        struck = [self.lits[s].get(v, FALSE) for s, mask in strikes for v in values_in(mask)]
        return self.search.find([*assumed, self.search.formula.any(struck)]) is None

    def spelt(self, message):
        return str(in_letters(message, self.letters))


class Reading:
    """One step's sentences, held against the facts that the step used."""

    def __init__(self, reader, told, written):
        self.reader, self.book, self.written = reader, reader.notebook, written
        self.sentences, self.step, self.found = told.sentences, told.step, told.step.deduction
        self.cited = told.cited
        self.messages = messages_in(self.sentences)
        self.keys = {message.key for message in self.messages}
        self.phrases = {str(message) for message in self.messages}
        self.cells = cells_in(self.sentences)
        links = (*self.found.chain, *self.step.followed)
        linked = (premise for link in links for premise in link.reasoner.premises)
        self.premises = list(dict.fromkeys((*self.found.premises, *linked)))
        self.spots = {spot for premise in self.premises for spot in premise.spots}
        self.spots |= {spot for spot, _ in self.found.strikes}

    def faults(self):
        yield from broken(self.sentences)
        yield from self.strange_cells()
        yield from self.strange_units()
        yield from self.strange_digits()
        yield from self.false_conclusions()
        if self.found.technique not in (GIVENS, CASES):  # those give no reason, and say so
            yield from self.gaps()
            yield from self.broken_links()

    def faults_when_joined(self, parts):
        """Told together, deductions may leave out their reasons, but may bring in nothing."""
        yield from broken(self.sentences)
        yield from self.strange_cells()
        yield from self.strange_units()
        if not any(part.step.deduction.chain for part in parts):
            yield from self.false_conclusions()

    # All that is named is among the step's facts

    @cached_property
    def blockers(self):
        """The settled spots that shut a digit out of one of the step's own."""
        book, before = self.book, self.step.before
        settled = (s for s in range(len(before)) if book.pencilled and not is_open(before[s]))
        settled = (s for s in settled if book.note(s) or self.reader.cells[s] & self.cells)
        return {s for s in settled if not self.spots.isdisjoint(book.barred(s, before[s]))}

    def strange_cells(self):
        book, own = self.book, set()
        for spot in self.spots | self.blockers:
            own |= self.reader.cells[spot]
            if note := book.note(spot):
                own.update(cell[:2] for cell in note.cells)
            elif isinstance(book.layer(spot), LoopOnSides):  # a corner has four cells
                own.update(
                    (r - a, c - b) for r, c in book.spots[spot] for a in (0, 1) for b in (0, 1)
                )
        for premise in self.premises:
            own |= cells_in(premise.condition.unit)
            own.update(getattr(premise.condition, name, ()) for name in ("corner", "inside"))
            for clue in premise.condition.cited():
                own.update(clue.cells, clue.origin, cells_in(self.described(clue)))
        # A clue that lies on those cells or beside them is named by its own first cell.
        near = own.union(*(book.puzzle.grid.neighbours.get(cell, ()) for cell in own))
        clues = book.puzzle.clues if self.cells - own else ()
        met = [c for c in clues if not (near if c in self.cited else own).isdisjoint(c.cells)]
        own |= cells_in(tuple(map(self.described, met)))
        for row, col in sorted(self.cells - own):
            yield "strange cell", f"r{row + 1}c{col + 1}"

    def strange_units(self):
        """A unit belongs if the step uses it, or if it joins two spots that the step reads."""
        read, units = self.spots | self.blockers, {}
        for premise in self.book.premises:
            if (unit := premise.condition.unit) and unit.key.startswith("unit"):
                units.setdefault(str(unit), set()).update(premise.spots)
        used = {str(m) for p in self.premises for m in messages_in(p.condition.unit)}
        used |= {str(note.subject) for spot in read if (note := self.book.note(spot))}
        for unit in sorted(self.phrases & units.keys() - used):
            if len(units[unit] & read) < 2 or units[unit].isdisjoint(self.spots):
                yield "strange unit", unit

    def strange_digits(self):
        """A digit that is said to be in a cell must be possible there, or be struck from it."""
        book, before = self.book, self.step.before
        for message in self.messages if book.pencilled else ():
            blanks = dict(printed(message))
            digits = self.mask(tuple(blanks.get(name) for name in DIGIT_BLANKS))
            if message.key in ("single.causes", "twins", "fact.is", "last-cell", "single"):
                where = tuple(blanks.get(name) for name in ("who", "cell", "cells"))
                for spot in self.spots_at(cells_in(where)):
                    placed = message.key == "single.causes"
                    if before[spot] != digits if placed else not before[spot] & digits:
                        yield "strange digit", str(message)
            pattern = message.key in ("naked", "hidden", "pointing", "fish") and self.found.pattern
            if pattern and digits != pattern.digits:
                yield "strange digit", str(message)

    def false_conclusions(self):
        """What a step concludes of a cell is so after it."""
        said = self.sentences[-1:] if self.found.chain else self.sentences
        stated = tuple(m.blanks["facts"] for m in messages_in(said) if "facts" in dict(printed(m)))
        for sides in (m for m in self.messages if m.key == "whisper.which"):
            low, high = (self.spots_at(cells_in(sides.blanks[side])) for side in ("low", "high"))
            if max(self.book.truth[s] for s in low) >= min(self.book.truth[s] for s in high):
                yield "false conclusion", str(sides)
        for fact in messages_in(stated):
            for spot in self.spots_at(cells_in(fact.blanks.get("who"))):
                left, terms = self.step.after[spot], self.book.layer(spot).terms
                allowed = {
                    "fact.is": self.mask(fact.blanks.get("values")),
                    "fact.is-not": ~self.mask(fact.blanks.get("values")),
                    f"is.{terms.on.one}": 2,
                    f"is.{terms.off.one}": 1,
                }
                # In a hybrid, a cell's digit is one spot and its shading another.
                shading = fact.key.startswith("is.") and self.book.layer(spot).pencilled
                if not shading and left & ~allowed.get(fact.key, -1):
                    yield "false conclusion", str(fact)

    def mask(self, value):
        values = {letter_of(v, self.reader.letters): v for v in self.book.values} | {"empty": 0}
        named = (each for each in within(value) if not isinstance(each, tuple))
        return mask_of(values[str(each)] for each in named if str(each) in values)

    def spots_at(self, cells):
        return [self.book.index[cell] for cell in cells if cell in self.book.index]

    def described(self, clue):
        return self.book.genre.kinds[clue.kind].describe(clue)

    # What is named is enough

    def names(self, premise):
        """Whether a reader is led to it. A rule with neither clue nor unit is always in mind."""
        condition = premise.condition
        clues = [clue for clue in condition.cited() if clue.cells or clue.origin]
        if condition.routine or not (clues or condition.unit) or self.keys & EVERY_CLUE:
            return True
        if not clues and all(map(self.book.note, premise.spots)):
            return True
        met = self.cells & {cell for spot in premise.spots for cell in self.reader.cells[spot]}
        if met and self.keys & OWN_UNIT:
            return True
        if (unit := condition.unit) and any(  # as in "columns 1 and 2"
            each.key == f"{unit.key}s" and unit.blanks["number"] in each.blanks["numbers"]
            for each in self.messages
        ):
            return True
        scene = Scene(self.book, [premise], self.step.before, ())
        demand = premise.rule.demand(scene) or condition.demand(scene)
        titles = (condition.unit, scene.subject, demand, *map(self.described, clues))
        if any(self.reader.spelt(title) in self.phrases for title in titles if title):
            return True
        if any(not self.cells.isdisjoint(cells_in(self.described(clue))) for clue in clues):
            return True
        return condition.distinct and len(met) > 1  # two cells that plainly share a row

    def gaps(self):
        book = self.book
        named = [premise for premise in self.premises if self.names(premise)]
        seen = {s for premise in named for s in premise.spots}
        # A rule without a clue is in mind if it lies within the lines and clues that are named.
        titled = [p for p in named if p.condition.cited()]
        titled += [p for p in book.premises if str(p.condition.unit) in self.phrases]
        lines = {spot for premise in titled for spot in premise.spots}
        named += [p for p in self.premises if not p.condition.cited() and lines >= {*p.spots}]
        seen |= {s for s, cells in enumerate(self.reader.cells) if cells & self.cells}
        seen |= {s for s, _ in self.found.strikes if book.note(s)}
        # That a digit does not repeat among the cells in view goes without saying.
        plain = self.routine(seen)
        if book.pencilled:
            plain |= {
                p: None
                for s in seen
                for p in book.unrepeated_at[s]
                if p.condition.distinct
                and p in self.premises
                and len(seen.intersection(p.spots)) < len(p.spots)
            }
            plain |= {p: None for each in named for p in book.within(each)}
        if not self.reader.follows([*named, *plain], self.known(seen), self.found.strikes):
            unnamed = [premise for premise in self.premises if premise not in named]
            what = {str(p.condition.unit or type(p.condition).__name__) for p in unnamed}
            yield "does not follow", "unnamed: " + (", ".join(sorted(what)[:4]) or "no condition")

    def known(self, seen):
        """The board as drawn. Of the pencil marks, only those count that the reasons speak of."""
        book, before, found = self.book, self.step.before, self.found
        if not book.pencilled:
            return before
        everything = [before[s] if s in seen else mask for s, mask in enumerate(book.start)]
        if any(PENCIL_MARKS.search(message.english) for message in self.messages):
            return everything
        if self.keys & WHOLE_REASONS:
            reasons = tuple(m.blanks.get("known") or m.blanks.get("causes") for m in self.messages)
            placed = seen & self.written if "recalled" in self.keys else set()
        elif found.pattern or found.chain or not found.premises:
            return everything  # such a reason is itself a statement about pencil marks
        else:
            reasons, placed = without_conclusions(self.sentences), self.written
        quoted = {*self.spots_at(cells_in(reasons)), *filter(book.note, range(len(before)))}
        shown = quoted | seen & self.written
        known = [before[s] if s in shown else mask for s, mask in enumerate(book.start)]
        for message in self.messages:
            blanks = dict(printed(message))
            if "places" in blanks or message.key in PLACES:
                digits = self.mask(tuple(map(blanks.get, DIGIT_BLANKS))) or -1
                known = [m & (before[s] | ~digits) if s in seen else m for s, m in enumerate(known)]
        for spot in (s for s in quoted | placed if not is_open(before[s])):
            for other in book.barred(spot, before[spot]):
                known[other] &= ~before[spot]
        return known

    def broken_links(self):
        """Each move of a supposition follows from the moves that are told before it."""
        if not (chain := self.found.chain):
            return
        ((spot, guess),), masks = self.found.strikes, list(self.step.before)
        masks[spot] = guess
        for link in chain:
            # The last has no strikes: it must leave no value at all.
            strikes = link.strikes or ((spot, guess),)
            premises = [*link.reasoner.premises, *self.routine(link.reasoner.spots)]
            if not self.reader.follows(premises, masks, strikes):
                yield "does not follow", f"a move by {link.reasoner.technique}"
            masks = after(masks, link.strikes)

    def routine(self, spots):
        return {p: None for s in spots for p in self.book.plain_at[s] if p.condition.routine}


def faults(walkthrough):
    reader, written, found = Reader(walkthrough.notebook), set(), []
    for number, step in enumerate(walkthrough.steps, 1):
        for told in step.parts:
            each = dict.fromkeys(Reading(reader, told, written).faults())
            found += [Fault(kind, detail, number, told.text) for kind, detail in each]
            written.update(told.step.decided)
        if step.parts[1:]:
            each = dict.fromkeys(Reading(reader, step, written).faults_when_joined(step.parts))
            found += [Fault(kind, detail, number, step.text) for kind, detail in each]
    return found


if __name__ == "__main__":
    every = [(path, fault) for path in sys.argv[1:] for fault in faults(explain(api.load(path)))]
    for path, fault in every:
        print(f"{path}: {fault}")
    sys.exit(bool(every))
