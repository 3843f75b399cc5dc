"""Inequality signs between neighbours. A clue's cells are the smaller one, then the greater."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import atan2, degrees, dist

from gridpress.kinds.clues.lines import ROW
from gridpress.kinds.clues.variants.base import VariantKind, backings, cells_round
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Edge, Grid, cell_name
from gridpress.model.kinds import Found
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import WHITE, Line, Mark, Pen, Shape, Text, middle

LESS, GREATER = "<", ">"
UP, DOWN = "^∧⋀˄Λ", "v\N{LOGICAL OR}\N{N-ARY LOGICAL OR}˅V"  # as people type them

_ANGLES = {(0, 1): 0, (1, 0): 90, (0, -1): 180, (-1, 0): 270}  # of the point, by its step
_RIGHT, _LEFT = GREATER + "\uff1e\u203a\u02c3", LESS + "\uff1c\u2039\u02c2"  # and their look-alikes
_TEXT_ANGLES = {
    sign: angle
    for signs, angle in ((_RIGHT, 0), (DOWN, 90), (_LEFT, 180), (UP, 270))
    for sign in signs
}
_PICTURE = re.compile("inequality ([1-8])")  # in two styles, each pointing left at first


def _angle(smaller: Cell, greater: Cell) -> int:
    return _ANGLES[smaller[0] - greater[0], smaller[1] - greater[1]]


def _pointing(mark: Shape | Text) -> float | None:
    if isinstance(mark, Text):
        upright = _TEXT_ANGLES.get(mark.text.strip())
    elif picture := _PICTURE.fullmatch(mark.form):
        upright = 90 + 90 * int(picture[1])
    else:
        upright = 0 if mark.form == "chevron" else None
    return None if upright is None else (upright + mark.angle) % 360


def _as_shape(mark: Mark) -> Shape | Text | None:
    """A sign may be drawn by hand, as two short strokes of one length that meet in a point."""
    if not isinstance(mark, Line):
        return mark if isinstance(mark, Shape | Text) else None
    if len(mark.points) != 3 or mark.head or mark.fill:
        return None
    a, tip, b = mark.points
    mouth = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
    even = abs(dist(a, tip) - dist(b, tip)) < 0.03
    if not (even and dist(a, tip) < 0.5 and min(dist(a, b), dist(mouth, tip)) > 0.05):
        return None
    at = (mouth[0] + tip[0]) / 2, (mouth[1] + tip[1]) / 2
    angle = round(degrees(atan2(tip[1] - mouth[1], tip[0] - mouth[0])), -1)
    return Shape(at=at, form="chevron", width=0, height=0, angle=angle)


class Signs(VariantKind):
    valued = True

    def __init__(self, rule: str = "", name: str = "inequality-signs") -> None:
        # A shorter label would take over titles such as "Inequality: no. 3" in a text file.
        super().__init__(name, name, rule)
        self.sample = self.between(ROW[0], ROW[1])

    def between(self, smaller: Cell, greater: Cell) -> Clue:
        return Clue(self.name, (smaller, greater), LESS)

    def by_edge(self, puzzle: Puzzle) -> dict[Edge, str]:
        """Each sign as it reads from the left or upper cell."""
        pairs = (clue.cells for clue in puzzle.of_kind(self.name))
        return {(min(a, b), max(a, b)): LESS if a < b else GREATER for a, b in pairs}

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        if len(clue.cells) != 2 or clue.cells[1] not in grid.neighbours[clue.cells[0]]:
            raise self.fault(clue, "must lie between two cells that share a side")
        if clue.value not in (LESS, GREATER):
            raise self.fault(clue, "needs its direction; write it like r1c1 < r1c2")
        return replace(clue, cells=clue.cells[:: 1 if clue.value == LESS else -1], value=LESS)

    def describe(self, clue: Clue) -> Message:
        cells = tuple(map(cell_name, sorted(clue.cells)))
        return say("clue.sign", "the sign between {cells}", cells=cells)

    def chevron(self, clue: Clue) -> Shape:
        return Shape(
            at=middle(clue.cells),
            cells=tuple(sorted(clue.cells)),
            form="chevron",
            width=0.24 if clue.rules else 0.14,  # an added sign may lie on a heavy wall
            height=0.3 if clue.rules else 0.24,
            pen=Pen(width=0.035),
            fill=WHITE,
            angle=_angle(*clue.cells),
            clue=clue,
        )

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return map(self.chevron, clues)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for mark in marks:
            if (sign := _as_shape(mark)) and (cells := cells_round(sign.at, 2, grid)):
                for pair in (cells, cells[::-1]):
                    if _angle(*pair) == _pointing(sign):
                        patches = (patch for patch in backings(marks, sign.at) if patch != mark)
                        yield Found((self.between(*pair),), (mark, *patches))


SIGNS = Signs()
ADDED_SIGNS = Signs("inequality")  # for a genre that has no signs of its own
