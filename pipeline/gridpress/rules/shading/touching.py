"""Objects that keep their distance: no two touch, even at a corner."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, product
from typing import TYPE_CHECKING

from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cells, Grid
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.some import SomeOff
from gridpress.rules.counting.units import SoManyInEach, UnitCount

if TYPE_CHECKING:
    from gridpress.model.reasoning import Note, Notebook, Premise, Reasoner


def _blocks(grid: Grid) -> Iterator[Cells]:
    """Two cells touch just when one block of 2x2 holds both."""
    for r, c in product(range(max(grid.rows - 1, 1)), range(max(grid.cols - 1, 1))):
        yield tuple(cell for row in grid.row_cells[r : r + 2] for cell in row[c : c + 2])


@dataclass(slots=True, eq=False)
class NotBoth(SomeOff):
    """The spots are two cells that touch."""


@dataclass(slots=True, eq=False)
class NoneTouch(Condition):
    """The spots are all the cells of the grid."""

    grid: Grid

    def holds(self, values: Sequence[int]) -> bool:
        taken = set(compress(self.grid.cells, values))
        return all(taken.isdisjoint(self.grid.touching[cell]) for cell in taken)

    def encode(self, encoder: Encoder) -> None:
        for block in _blocks(self.grid):
            encoder.count([encoder.on[cell] for cell in block], 0, 1)

    def parts(self) -> Iterable[Condition]:
        touching = self.grid.touching
        return (NotBoth((a, b)) for a in self.grid.cells for b in touching[a] if a < b)


@dataclass(eq=False)
class NeverTouch(Rule):
    sentence: str

    name = "never-touch"

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield NoneTouch(puzzle.grid.cells, puzzle.grid)

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        from gridpress.rules.counting.scattering import AtMost

        return [AtMost(block, 1) for block in _blocks(puzzle.grid)]


class ScatteredInEach(SoManyInEach):
    """The same conditions, for a genre that has `NeverTouch`: they are explained together."""

    suppose_from = 2.5
    looks_at = ("room",)

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        from gridpress.rules.counting.scattering import AtMost, Wanted

        for each in self.conditions(puzzle):
            if isinstance(each, UnitCount):
                yield Wanted(each.spots, each.number, each.units, unit=each.unit)
                yield AtMost(each.spots, each.number, unit=each.unit)

    def reasoners(
        self, premises: Sequence["Premise"], notebook: "Notebook"
    ) -> Iterable["Reasoner"]:
        from gridpress.rules.counting.scattering import counting

        return counting(premises, notebook)
