"""How `read-as` names marks and facts. Readers match these names, and messages offer them.

A key is a sort, perhaps with a pick: `lines`, `lines@green`, `lines@#00ff00`, `lines@r1c1-r1c2`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import dist

from gridpress.kinds.clues.lines import as_read
from gridpress.kinds.colours import colour_of, name_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import cell_name
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.model.sheet import Line, Mark, Role

DECORATION = ("decoration",)
UNKNOWN = ("unknown",)  # leaves marks unclaimed, even if they look customary
DIAGONALS = "diagonals"  # the sort of the marks that show a rule for the whole grid
UNDRAWN = "undrawn"  # the sort of the facts that draw nothing
MISSING_CELLS = "the cells missing from the board"  # a fact that no `read-as` makes harmless
FOG = "fog, which cannot work on paper"  # a fact
UNCOVERED = "this is a fog puzzle; it is shown uncovered"  # a remark
_FILLERS = frozenset({"a", "an", "the", "its", "at", "of", "in", "which", "with", "that", "is"})


def role_key(role: Role) -> str:
    return role.replace(" ", "-")


def place_of(clue: Clue) -> str:
    """Two lines may start in one cell, so the second cell is part of the name."""
    return "-".join(map(cell_name, clue.origin or clue.cells[:2]))


def keys_for(sort: str, place: str, mark: Mark) -> list[str]:
    """The keys that pick a mark, the narrowest first."""
    colour = colour_of(mark)
    picks = (place, place.partition("-")[0], colour, name_of(colour))
    return [*(f"{sort}@{pick}" for pick in picks), sort]


def words_of(fact: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", fact.lower())


def fact_pick(fact: str, facts: Sequence[str]) -> str:
    """The fewest words that pick this fact out from the others."""
    quoted = re.search(r"'([^']+)'", fact)
    words = words_of(f"{quoted[1] if quoted else ''} {fact}")
    useful = [word for word in dict.fromkeys(words) if word not in _FILLERS]
    others = [set(words_of(other)) for other in facts if other != fact]
    chosen = useful[:1]
    for word in useful[1:]:
        if any(other.issuperset(chosen) and word not in other for other in others):
            chosen.append(word)
    return "-".join(chosen)


def read_under(rules: Sequence[Rule], kind: ClueKind, clue: Clue, puzzle: Puzzle) -> Clue:
    """The clue with these rules, in its one spelling. Raises InputError."""
    clue = replace(clue, rules=tuple(rule.name for rule in rules))
    for rule in rules:
        clue = rule.normalise(clue, puzzle)
    if clue.value is not None and not (kind.valued or any(rule.own_value for rule in rules)):
        raise InputError(f"{kind.describe(clue)} takes no value")
    return kind.normalise(clue, puzzle)


def readable(found: Found, rules: Sequence[Sequence[Rule]], kind: ClueKind, puzzle: Puzzle) -> bool:
    """Whether each clue's rules can take these marks as drawn, with nothing guessed."""
    found = as_read(found, rules[0]) if rules else found
    for clue, readers in zip(found.clues, rules[: len(found.clues)], strict=True):
        if found.pieced and any(rule.whole_line for rule in readers):
            return False
        try:
            read_under(readers, kind, clue, puzzle)
        except InputError:
            return False
    return True


def drawn_rules(
    marks: Sequence[Mark], genre: Genre, puzzle: Puzzle
) -> Iterator[tuple[Rule, list[Mark]]]:
    """The rules for the whole grid whose lines are drawn from end to end, with those lines."""
    for rule in genre.variants:
        own = [] if rule.reads else list(rule.find(marks, puzzle))
        if own and _length(own) > _length([*rule.draw(puzzle)]) - 0.01:
            yield rule, own


def _length(marks: Sequence[Mark]) -> float:
    steps = {frozenset(step) for m in marks if isinstance(m, Line) for step in pairwise(m.points)}
    return sum(dist(*step) for step in steps if len(step) == 2)
