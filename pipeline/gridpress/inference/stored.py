"""The solution that a link stores, as evidence: a rule that it breaks is not the rule."""

from collections.abc import Iterator, Sequence
from random import Random

from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.rule import Condition
from gridpress.puzzles import domains_of
from gridpress.puzzles.checking import broken

SHUFFLES = 300  # a rule that holds in none of so many is not obeyed by chance


class StoredSolution:
    def __init__(self, puzzle: Puzzle, solution: Solution) -> None:
        self.grid = puzzle.grid
        self.values = dict(zip(domains_of(puzzle), solution, strict=False))
        self._random = Random(0)
        self._shuffled: list[dict[Spot, int]] = []

    def obeys(self, conditions: Sequence[Condition]) -> bool:
        """As far as it can tell. A link stores the digits, and not a layer that a rule adds."""
        return not any(broken(filter(self._decides, conditions), self.values))

    def bears_out(self, conditions: Sequence[Condition]) -> bool:
        """Whether it obeys them, and like grids do not. Any digit is odd half of the time."""
        if not (self.decides(conditions) and self.obeys(conditions)):
            return False
        return all(any(broken(conditions, grid)) for grid in self._shuffles())

    def decides(self, conditions: Sequence[Condition]) -> bool:
        return all(map(self._decides, conditions))

    def _decides(self, condition: Condition) -> bool:
        return all(spot in self.values for spot in condition.spots)

    def _shuffles(self) -> Iterator[dict[Spot, int]]:
        """The grid with its rows, columns and digits in other orders."""
        for index in range(SHUFFLES):
            if index == len(self._shuffled):
                self._shuffled.append(self._shuffle())
            yield self._shuffled[index]

    def _shuffle(self) -> dict[Spot, int]:
        sample, grid = self._random.sample, self.grid
        rows, cols = sample(range(grid.rows), grid.rows), sample(range(grid.cols), grid.cols)
        digits = sorted({self.values[cell] for cell in grid.cells})
        renamed = dict(zip(digits, sample(digits, len(digits)), strict=True))
        return self.values | {(r, c): renamed[self.values[rows[r], cols[c]]] for r, c in grid.cells}
