"""Small squares in the corners of cells, which give away part of a shading over digits."""

from collections.abc import Iterable, Iterator, Sequence

from gridpress.kinds.clues.lines import ROW
from gridpress.kinds.clues.variants.base import Nook
from gridpress.kinds.clues.variants.cells import InCell
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark

_CORNER = Nook(-1, 1, 0.22)


class GivenShade(InCell):
    """The square is a character, since every editor can put one of those in a corner."""

    def __init__(self, name: str, square: str) -> None:
        super().__init__(name, name, f"given-{name}")
        self.square, self.sample = square, Clue(name, ROW[:1])

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return [_CORNER.text(clue.cells[0], self.square, clue) for clue in clues]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for cell, mark in _CORNER.texts(marks, grid).items():
            if mark.text == self.square:
                yield Found((Clue(self.name, (cell,)),), (mark,))


SHADED = GivenShade("shaded", "\N{BLACK SQUARE}")
UNSHADED = GivenShade("unshaded", "\N{WHITE SQUARE}")
