"""Rules about how close shaded cells may lie: never side by side, or never in a pool."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gridpress.model.encoder import Encoder
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule


@dataclass(slots=True, eq=False)
class NoPool(Condition):
    def holds(self, values: Sequence[int]) -> bool:
        return not all(values)

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([-encoder.on[spot] for spot in self.spots])


class NoPools(Rule):
    name = "no-pools"
    sentence = "No block of two by two cells is all shaded."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for r in range(puzzle.grid.rows - 1):
            for c in range(puzzle.grid.cols - 1):
                yield NoPool(((r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)))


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


@dataclass(eq=False)
class ShadedApart(Rule):
    name = "shaded-apart"
    sentence: str = "Two shaded cells never share a side, though they may touch at a corner."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return map(Apart, puzzle.grid.row_cells + puzzle.grid.col_cells)
