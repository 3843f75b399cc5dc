"""Hitori's openings: what equal numbers give when they lie close together."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

from gridpress.model.clue import Clue
from gridpress.model.message import say
from gridpress.model.reasoning import OFF, ON, Notebook, Premise
from gridpress.model.reasoning.ideas import idea
from gridpress.model.reasoning.openings import Opening, Standard
from gridpress.rules.counting.ways import connections
from gridpress.rules.shading.spacing import Apart

TRIPLE = Standard(
    idea("three in a line", "Of three equal numbers side by side, the two outer ones are shaded."),
    1.2,
    say(
        "repeats.triple",
        "{clues} stand side by side: two must be shaded, and those may not share a side",
    ),
)
SANDWICH = Standard(
    idea(
        "cell between repeats",
        "A cell between two equal numbers is unshaded, as one of them is shaded.",
    ),
    1.3,
    say("repeats.sandwich", "{clues:or} must be shaded, and {cells} lies between them"),
)
PAIR = Standard(
    idea(
        "equal pair",
        "One of two equal numbers side by side stays unshaded, so that number is shaded "
        "everywhere else in their line.",
    ),
    1.4,
    say(
        "repeats.pair",
        "{first} and {second} share a side, so one of them stays unshaded, and {third} repeats it",
    ),
)
_CORNER = idea(
    "repeat in a corner",
    "The two neighbours of a corner cell are never both shaded, as they would cut it off. "
    "Equal numbers in a corner must be shaded with that in mind.",
)
CORNER_THREE = Standard(
    _CORNER,
    1.6,
    say(
        "repeats.corner-three",
        "if {first} were unshaded, {second} and {third} would both be shaded, and cut it off",
    ),
)
CORNER_TWO = Standard(
    _CORNER,
    1.7,
    say(
        "repeats.corner-two",
        "shading {cells} would leave {first} unshaded and {second} shaded, and cut off the corner",
    ),
)
OFFSET_PAIRS = Standard(
    idea(
        "offset pairs",
        "A cell is unshaded if two of its neighbours have repeats that share a side: shading it "
        "would shade both repeats.",
    ),
    2.2,
    say(
        "repeats.offset",
        "shading {cells} would leave {first} and {second} unshaded, and shade their repeats, "
        "{third} and {fourth}, which share a side",
    ),
)


class EqualNumbers:
    """`premises` each say that one of two equal numbers is shaded."""

    def __init__(self, premises: Sequence[Premise], notebook: Notebook) -> None:
        self.notebook, self.premises = notebook, premises
        self.equal: list[dict[int, Premise]] = [{} for _ in notebook.spots]
        self.beside: list[dict[int, Premise]] = [{} for _ in notebook.spots]
        apart = [each for each in notebook.premises if isinstance(each.condition, Apart)]
        for ties, pairs in ((self.equal, premises), (self.beside, apart)):
            for premise in pairs:
                a, b = premise.spots
                ties[a][b] = ties[b][a] = premise

    def _clues(self, *spots: int) -> list[Clue]:
        ties = [next(iter(self.equal[spot].values())) for spot in spots]
        return [t.condition.cited()[t.spots.index(s)] for t, s in zip(ties, spots, strict=True)]

    def openings(self) -> Iterator[Opening]:
        yield from self._in_lines()
        yield from self._in_corners()
        yield from self._offset()

    def _in_lines(self) -> Iterator[Opening]:
        book, equal, beside = self.notebook, self.equal, self.beside
        for tie in self.premises:
            a, b = tie.spots
            if b in beside[a]:
                for c in sorted(equal[a].keys() & equal[b].keys()):
                    used = equal[a][c], equal[b][c], beside[a][b]
                    yield Opening(PAIR, book, used, {c: ON}, self._clues(a, b, c))
            for c in beside[a].keys() & beside[b].keys():
                used = tie, beside[a][c], beside[b][c]
                if c in equal[a]:
                    three = *used, equal[a][c], equal[b][c]
                    yield Opening(TRIPLE, book, three, {a: ON, b: ON}, self._clues(a, c, b))
                else:
                    yield Opening(SANDWICH, book, used, {c: OFF}, self._clues(a, b), [c])

    def _in_corners(self) -> Iterator[Opening]:
        book, equal, beside = self.notebook, self.equal, self.beside
        joined = connections(book)
        for corner, ways in enumerate(beside):
            if len(ways) != 2:
                continue
            a, b = ways
            if a in equal[corner] and b in equal[corner]:
                used = [equal[corner][a], equal[corner][b], *self._elsewhere(corner)]
                clues = self._clues(corner, a, b)
                yield Opening(CORNER_THREE, book, used, {corner: ON}, clues, beyond=joined)
            for cell, other in permutations(ways):
                for twin in sorted(beside[cell].keys() & equal[other].keys()):
                    used = [beside[cell][twin], equal[other][twin], ways[cell]]
                    used += self._elsewhere(corner)
                    clues = self._clues(twin, other)
                    yield Opening(CORNER_TWO, book, used, {cell: OFF}, clues, [cell], joined)

    def _elsewhere(self, corner: int) -> list[Premise]:
        """A corner is cut off only if there is another unshaded cell, which these provide."""
        way = next(iter(self.beside[corner]))
        return [tie for other, tie in self.beside[way].items() if other != corner][:1]

    def _offset(self) -> Iterator[Opening]:
        equal, beside = self.equal, self.beside
        for cell, ways in enumerate(beside):
            for a, b in combinations([way for way in ways if equal[way]], 2):
                for x, y in product(equal[a], equal[b]):
                    if y in beside[x] and len({cell, a, b, x, y}) == 5:
                        used = ways[a], ways[b], equal[a][x], equal[b][y], beside[x][y]
                        clues = self._clues(a, b, x, y)
                        yield Opening(OFFSET_PAIRS, self.notebook, used, {cell: OFF}, clues, [cell])
