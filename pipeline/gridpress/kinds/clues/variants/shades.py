"""Small squares in the corners of cells, which give away part of a shading over digits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import dist

from gridpress.kinds.clues.lines import ROW
from gridpress.kinds.clues.variants.base import Symbol
from gridpress.kinds.clues.variants.cells import InCell
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK, WHITE, Colour, Depth, Mark, Pen, Point, Shape, cell_at


def _corner(cell: Cell) -> Point:
    return cell[1] + 0.25, cell[0] + 0.75


class GivenShade(InCell):
    def __init__(self, name: str, fill: Colour) -> None:
        super().__init__(name, name, f"given-{name}")
        self.symbol = Symbol("square", 0.18, Pen(), fill, Depth.OVER)
        self.sample = Clue(name, ROW[:1])

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return [replace(self.symbol.on(c.cells, c), at=_corner(c.cells[0])) for c in clues]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for mark in marks:
            if isinstance(mark, Shape) and (mark.form, mark.fill) == ("square", self.symbol.fill):
                cell = cell_at(mark.at)
                if cell in grid and mark.width < 0.4 and dist(mark.at, _corner(cell)) < 0.1:
                    yield Found((Clue(self.name, (cell,)),), (mark,))


SHADED = GivenShade("shaded", BLACK)
UNSHADED = GivenShade("unshaded", WHITE)
