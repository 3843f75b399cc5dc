"""The dynasty rule, in its two halves: shaded cells stay apart, and the rest stay connected."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, pairwise

from gridpress.model.encoder import Encoder
from gridpress.model.grid import Grid, areas
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule


@dataclass(slots=True, eq=False)
class Apart(Condition):
    """No two spots that follow each other are both shaded."""

    def holds(self, values: Sequence[int]) -> bool:
        return (1, 1) not in pairwise(values)

    def encode(self, encoder: Encoder) -> None:
        clause, shaded = encoder.clause, encoder.on
        for unshaded in pairwise([-shaded[spot] for spot in self.spots]):
            clause(unshaded)

    def parts(self) -> Iterable[Condition]:
        return map(Apart, pairwise(self.spots))


@dataclass(slots=True, eq=False)
class Connected(Condition):
    """The cells of one colour, if there are any, form one area."""

    grid: Grid
    shaded: bool

    def holds(self, values: Sequence[int]) -> bool:
        inside = compress(self.grid.cells, (value == self.shaded for value in values))
        return len(list(areas(inside, self.grid.neighbours.__getitem__))) <= 1

    def encode(self, encoder: Encoder) -> None:
        sign = 1 if self.shaded else -1
        encoder.connected(self.grid, [sign * encoder.on[cell] for cell in self.spots])


@dataclass(eq=False)
class ShadedApart(Rule):
    name = "shaded-apart"
    sentence: str = "Two shaded cells never share a side, though they may touch at a corner."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return map(Apart, puzzle.grid.row_cells + puzzle.grid.col_cells)


@dataclass(eq=False)
class UnshadedConnected(Rule):
    name = "unshaded-connected"
    sentence: str = "The unshaded cells form one area, joined side to side."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield Connected(puzzle.grid.cells, puzzle.grid, shaded=False)
