"""Objects that keep their distance: no two touch, even at a corner."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress

from gridpress.model.encoder import Encoder
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule


@dataclass(slots=True, eq=False)
class NotBoth(Condition):
    """The spots are two cells that touch."""

    def holds(self, values: Sequence[int]) -> bool:
        return not all(values)

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([-encoder.on[spot] for spot in self.spots])


@dataclass(slots=True, eq=False)
class NoneTouch(Condition):
    """The spots are all the cells of the grid."""

    grid: Grid

    def holds(self, values: Sequence[int]) -> bool:
        taken = set(compress(self.grid.cells, values))
        return all(taken.isdisjoint(self.grid.touching[cell]) for cell in taken)

    def encode(self, encoder: Encoder) -> None:
        # Two cells touch just when one block of 2x2 holds both.
        rows = [[encoder.on[cell] for cell in row] for row in self.grid.row_cells]
        for r in range(max(self.grid.rows - 1, 1)):
            for c in range(max(self.grid.cols - 1, 1)):
                encoder.count([lit for row in rows[r : r + 2] for lit in row[c : c + 2]], 0, 1)

    def parts(self) -> Iterable[Condition]:
        touching = self.grid.touching
        return (NotBoth((a, b)) for a in self.grid.cells for b in touching[a] if a < b)


@dataclass(eq=False)
class NeverTouch(Rule):
    sentence: str

    name = "never-touch"

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield NoneTouch(puzzle.grid.cells, puzzle.grid)
