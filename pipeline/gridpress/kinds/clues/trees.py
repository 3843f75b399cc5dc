"""Trees, whose cells take no answer."""

from collections.abc import Iterable, Iterator, Sequence

from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.kinds import CellKind, Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import LIGHT, Mark, Pen, Shape, Weight, centre, centred_in

_PEN = Pen(width=Weight.MEDIUM)


class Trees(CellKind):
    name = "tree"
    closes = True

    def parse(self, token: str) -> Value:
        if token.lower() not in ("t", "x", "🌲", "🌳"):
            raise InputError(f"'{token[:20]}' is not a tree; write T, or . for an empty cell")
        return None

    def token(self, value: Value) -> str:
        return "T"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(clue.cells) != 1 or clue.value is not None:
            raise InputError(f"the tree at {clue.place} must stand in one cell, with no number")
        return clue

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            at, cells = centre(clue.cells[0]), clue.cells
            yield Shape(
                at=at,
                cells=cells,
                form="tree",
                width=0.76,
                height=0.76,
                pen=_PEN,
                fill=LIGHT,
                clue=clue,
            )

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for mark in marks:
            if isinstance(mark, Shape) and mark.form in ("tree", "tents 1"):
                cell = centred_in(mark.at)
                if cell and cell in grid:
                    yield Found((Clue(self.name, (cell,)),), (mark,))


TREES = Trees()
