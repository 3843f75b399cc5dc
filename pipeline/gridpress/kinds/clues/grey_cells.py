"""Cells that are printed grey. They still take an answer, and may hold a number."""

from collections.abc import Iterable, Iterator, Sequence

from gridpress.kinds.colours import name_of
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.kinds import CellKind, Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Fill, Mark


class GreyCells(CellKind):
    name = "grey cell"
    key = "grey"
    other_keys = ("gray", "shaded")

    def parse(self, token: str) -> Value:
        if token not in ("#", "x", "X", "g", "G"):
            raise InputError(f"'{token[:20]}' is not a colour; write # for a grey cell, else .")
        return None

    def token(self, value: Value) -> str:
        return "#"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(clue.cells) != 1 or clue.value is not None:
            raise InputError(f"the grey cell at {clue.place} must be one cell, with no value")
        return clue

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return [Fill(cells=clue.cells, clue=clue) for clue in clues]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Only one grey is taken, the commonest, since a second must mean something else."""
        fills = [m for m in marks if isinstance(m, Fill) and name_of(m.colour) == "grey"]
        colours = [fill.colour for fill in fills]
        grey = max(sorted(set(colours)), key=colours.count, default=None)
        for fill in fills:
            if fill.colour == grey and all(cell in grid for cell in fill.cells):
                yield Found(tuple(Clue(self.name, (cell,)) for cell in fill.cells), (fill,))


GREY_CELLS = GreyCells()
