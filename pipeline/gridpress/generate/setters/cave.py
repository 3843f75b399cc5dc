"""Cave: thin walls grow in from the edge."""

from gridpress.generate.setters.creek import eroded
from gridpress.generate.setters.default import TrueClues
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution


class Caves(TrueClues):
    usual_symmetry = "half-turn"
    share = 0.4

    def answer(self, puzzle: Puzzle) -> Solution | None:
        grid = puzzle.grid

        def suits(cell: Cell, shaded: set[Cell]) -> bool:
            beside = grid.neighbours[cell]
            if 2 * len(shaded.intersection(grid.touching[cell])) > len(grid.touching[cell]):
                return False
            if len(beside) < 4:  # seldom, or the cave would shrink from the rim
                return self.random.random() < 0.1
            return not shaded.isdisjoint(beside)

        return eroded(grid, self.random, suits, self.share)


SETTERS = (Caves,)
