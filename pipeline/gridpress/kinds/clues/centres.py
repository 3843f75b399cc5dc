"""Dots at the centres of regions: in a cell, on a side or on a corner."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid, cell_name, cell_names
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK, WHITE, Mark, Pen, Role, Shape, Weight, middle

COLOURS = "white", "black"
_PEN = Pen(width=Weight.MEDIUM)


class Centres(ClueKind):
    """`cells` are the one, two or four that a dot touches."""

    name = "centre dot"
    key = "dots"
    value_key = "colour"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        """Two cells that meet at a corner are enough to name it."""
        if not clue.cells or clue.origin:
            raise InputError("a dot takes the cells that it touches, like r1c1 or r1c1 r1c2")
        rows, cols = zip(*clue.cells, strict=True)
        dot = dot_at((min(rows) + max(rows), min(cols) + max(cols)), clue.value or COLOURS[0])
        if not {*clue.cells} <= {*dot.cells}:
            raise InputError(f"one dot cannot touch all of {cell_names(clue.cells[:5])}")
        if dot.value not in COLOURS:
            raise InputError(f"the dot at {clue.place} must be white or black")
        return replace(clue, cells=dot.cells, value=dot.value)

    def describe(self, clue: Clue) -> Message:
        first, last = cell_name(clue.cells[0]), cell_name(clue.cells[-1])
        if first == last:
            return say("clue.centre", "the dot in {cell}", cell=first)
        return say("clue.centre-between", "the dot between {a} and {b}", a=first, b=last)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            at, fill = middle(clue.cells), BLACK if clue.value == "black" else WHITE
            yield Shape(
                at=at, cells=clue.cells, width=0.36, height=0.36, pen=_PEN, fill=fill, clue=clue
            )

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for mark in marks:
            if isinstance(mark, Shape) and mark.role is Role.SYMBOL and mark.form == "circle":
                col, row = (2 * along - 1 for along in mark.at)
                white = mark.fill in (WHITE, None) and mark.pen and not mark.pen.dash
                dot = dot_at((round(row), round(col)), COLOURS[not white])
                placed = not (row % 1 or col % 1) and all(cell in grid for cell in dot.cells)
                if placed and mark.width == mark.height <= 1 and (white or mark.fill == BLACK):
                    yield Found((dot,), (mark,))


def points_of(grid: Grid) -> list[Cell]:
    """Where dots may stand, in reading order. They count half cells from the first centre."""
    return [*product(range(2 * grid.rows - 1), range(2 * grid.cols - 1))]


def point_of(dot: Clue) -> Cell:
    (top, left), (bottom, right) = dot.cells[0], dot.cells[-1]
    return top + bottom, left + right


def dot_at(point: Cell, colour: Value = COLOURS[0]) -> Clue:
    rows, cols = (range(along // 2, (along + 1) // 2 + 1) for along in point)
    return Clue(Centres.name, tuple(product(rows, cols)), colour)


def opposite(cell: Cell, dot: Clue) -> Cell:
    row, col = point_of(dot)
    return row - cell[0], col - cell[1]


CENTRES = Centres()
