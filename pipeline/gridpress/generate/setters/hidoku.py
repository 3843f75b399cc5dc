"""Hidoku: a chain that wanders over the whole grid, with its first and last numbers given."""

from collections.abc import Iterable, Sequence

from gridpress.generate.setters.default import GivenDigits
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle, Solution

TURNS = 30  # for each cell: enough that nothing is left of the first, regular chain


class WanderingChain(GivenDigits):
    obvious_stars = 0  # propagation finds more here than a person does
    most_stars = 3
    wants_few_givens = True
    usual_symmetry = "none"

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 3:
            raise InputError("a chain needs a grid of at least 3x3 cells to make a puzzle")

    def answer(self, puzzle: Puzzle) -> Solution:
        """An end links to a cell that it touches, and the loop so made is opened beside that."""
        grid = puzzle.grid
        chain = [cell for r, row in enumerate(grid.row_cells) for cell in row[:: (-1) ** r]]
        for _ in range(TURNS * len(chain)):
            if self.random.random() < 0.5:
                chain.reverse()
            beyond = chain.index(self.random.choice(grid.touching[chain[-1]])) + 1
            chain[beyond:] = chain[: beyond - 1 : -1]
        return tuple(chain.index(cell) + 1 for cell in grid.cells)

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        ends = 1, len(self.spec.grid.cells)
        return [g for g in super().groups(clues) if all(clue.value not in ends for clue in g)]


SETTERS = (WanderingChain,)
