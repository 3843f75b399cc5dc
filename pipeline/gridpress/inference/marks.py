"""A drawing's marks in groups that take one meaning each. Nothing here weighs evidence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from gridpress.formats.drawing.keys import meant
from gridpress.kinds.clues.lines import as_read
from gridpress.kinds.colours import colour_of, is_plain, name_of
from gridpress.kinds.picking import keys_for, place_of, readable
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.model.sheet import Mark, Shape
from gridpress.puzzles import genre_of


@dataclass(frozen=True, slots=True)
class MarkGroup:
    """The marks of one kind and colour, or the clues that one rule reads by custom alone."""

    key: str  # picks them in `read-as`
    kind: ClueKind
    found: tuple[Found, ...]
    colour: str = ""
    assumed: str = ""  # that rule

    @property
    def marks(self) -> set[Mark]:
        return {mark for found in self.found for mark in found.marks}

    @property
    def called(self) -> tuple[str, ...]:
        """The words for its marks, if they only stand in for the kind's own."""
        return self.found[0].called

    @property
    def clues(self) -> list[Clue]:
        return [clue for found in self.found for clue in found.clues]

    def may_stand_beside(self, other: "MarkGroup") -> bool:
        """Two lines may end in one circle. Otherwise a mark belongs to one clue."""
        shared = self.marks & other.marks
        sharing = self.kind.shares_symbols and other.kind.shares_symbols
        return not shared or (sharing and all(isinstance(mark, Shape) for mark in shared))

    def clues_as(
        self, meaning: tuple[str, ...], rules: Sequence[Rule], puzzle: Puzzle
    ) -> list[Clue] | None:
        """None if the rules cannot read every one as it is drawn."""
        drawn = (as_read(found, rules) for found in self.found)
        read = [replace(f, clues=tuple(meant(c, meaning) for c in f.clues)) for f in drawn]
        if all(readable(f, [rules] * len(f.clues), self.kind, puzzle) for f in read):
            return [clue for found in read for clue in found.clues]
        return None


def kinds_with_rules(puzzle: Puzzle) -> list[ClueKind]:
    return list(dict.fromkeys(rule.reads for rule in genre_of(puzzle).variants if rule.reads))


def assumed_clues(puzzle: Puzzle, kind: ClueKind) -> list[Clue]:
    """Empty where the user has had a say about this kind, as its clues are then no guess."""
    told = any(key.partition("@")[0] == kind.key for key in puzzle.used_keys or ())
    if told or puzzle.stated or kind.default_rule not in puzzle.assumed:
        return []
    return [clue for clue in puzzle.of_kind(kind.name) if clue.rules == (kind.default_rule,)]


def assumed_groups(puzzle: Puzzle) -> Iterator[MarkGroup]:
    for kind in kinds_with_rules(puzzle):
        if clues := tuple(assumed_clues(puzzle, kind)):
            yield MarkGroup(kind.key, kind, (Found(clues, ()),), assumed=kind.default_rule)


def groups_among(
    marks: Sequence[Mark], kinds: Iterable[ClueKind], puzzle: Puzzle
) -> Iterator[MarkGroup]:
    """Every way to see them, so that one mark may be in several groups."""
    for kind in kinds:
        shades: dict[str, list[tuple[Found, list[str]]]] = {}
        for found in kind.find(marks, puzzle.grid):
            if places := _places(found, kind, puzzle):
                shades.setdefault(colour_of(found.marks[0]), []).append((found, places))
        names = [name_of(shade) for shade in shades]
        for (shade, own), name in zip(shades.items(), names, strict=True):
            pick = name if names.count(name) == 1 else shade
            if kind.default_rule in puzzle.assumed and is_plain(own[0][0].marks[0]):
                # Their colour would also pick those that were read by custom.
                pick = ",".join(dict.fromkeys(place for _, places in own for place in places))
            yield MarkGroup(f"{kind.key}@{pick}", kind, tuple(found for found, _ in own), name)


def stand_ins_among(
    marks: Sequence[Mark], kinds: Iterable[ClueKind], puzzle: Puzzle
) -> Iterator[MarkGroup]:
    for kind in kinds:
        looks: dict[tuple[object, str], dict[Found, list[str]]] = {}
        for found in kind.stand_ins(marks, puzzle.grid):
            if places := _places(found, kind, puzzle):
                looks.setdefault((found.called, colour_of(found.marks[0])), {})[found] = places
        for (_, shade), own in looks.items():
            pick = ",".join(place for places in own.values() for place in places)
            yield MarkGroup(f"{kind.key}@{pick}", kind, tuple(own), name_of(shade))


def _places(found: Found, kind: ClueKind, puzzle: Puzzle) -> list[str]:
    """None for a malformed clue, or for one that the user has picked and left `unknown`."""
    try:
        places = [place_of(kind.normalise(clue, puzzle)) for clue in found.clues]
    except InputError:
        return []
    keys = {key for place in places for key in keys_for(kind.key, place, found.marks[0])}
    return places if keys.isdisjoint(puzzle.used_keys or ()) else []
