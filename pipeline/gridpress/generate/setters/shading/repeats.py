"""Hitori: a Latin square whose shaded cells are overwritten with repeats."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from gridpress.clues.numbers import NUMBERS
from gridpress.generate.order import Draft
from gridpress.generate.setter import Setter
from gridpress.generate.setters.shading.patterns import as_solution, filled, reshaded, shaded_in
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle, Solution

CLOSENESS = {1: 8.0, 2: 3.0, 3: 0.7, 4: 0.1, 5: 0.01}
"""By stars, the odds of a number that recurs within two cells: a pair or a sandwich, the ways in."""
EASINGS = 3  # redrawings for each row and column, to rid a first puzzle of long connections


def latin_rectangle(grid: Grid, random: Random) -> dict[Cell, int]:
    """Each row is a random matching of columns to the numbers they lack; one always exists."""
    size = max(grid.rows, grid.cols)
    lacking = [random.sample(range(1, size + 1), size) for _ in range(size)]

    def place(col: int, column_of: dict[int, int], tried: set[int]) -> bool:
        for number in random.sample(lacking[col], len(lacking[col])):
            if number not in tried:
                tried.add(number)
                if number not in column_of or place(column_of[number], column_of, tried):
                    column_of[number] = col
                    return True
        return False

    numbers = {}
    for row in range(grid.rows):
        column_of: dict[int, int] = {}
        for col in range(size):
            place(col, column_of, set())
        for number, col in column_of.items():
            lacking[col].remove(number)
            numbers[row, col] = number
    return {cell: numbers[cell] for cell in grid.cells}


def _gates(shaded: set[Cell], grid: Grid) -> list[Cell]:
    """The cells that stay unshaded only to keep the rest connected."""
    return [cell for cell in grid.cells if shaded.isdisjoint((cell, *grid.neighbours[cell]))]


class Repeats(Setter):
    """No further cell can be shaded, or it would make a second solution."""

    spare = False

    def answer(self, puzzle: Puzzle) -> Solution | None:
        if len(puzzle.grid.cells) < 2:
            return None
        grid, shaded = puzzle.grid, filled(puzzle.grid, self.random)
        for _ in range(EASINGS * (grid.rows + grid.cols) if self.order.difficulty == 1 else 0):
            if len(gates := _gates(shaded, grid)) <= 1:
                break
            other = reshaded(shaded, self.random.choice(gates), grid, self.random)
            shaded = min(other, shaded, key=lambda each: len(_gates(each, grid)))
        return as_solution(shaded, grid)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        numbers, shaded = latin_rectangle(self.order.grid, self.random), shaded_in(draft)
        for cell in sorted(shaded):
            numbers[cell] = self._repeat(cell, numbers, shaded)
        return [Clue(NUMBERS.name, (cell,), number) for cell, number in numbers.items()]

    def owns(self, clue: Clue) -> bool:
        return clue.kind == NUMBERS.name

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        shaded = shaded_in(draft)
        numbers = {clue.cells[0]: clue.number or 0 for clue in draft.puzzle.clues}
        cell = self.random.choice([cell for cell in near if cell in shaded] or sorted(shaded))
        numbers[cell] = self._repeat(cell, numbers, shaded)
        return draft.with_clues(Clue(NUMBERS.name, (at,), number) for at, number in numbers.items())

    def _repeat(self, cell: Cell, numbers: Mapping[Cell, int], shaded: set[Cell]) -> int:
        """The number of some unshaded cell in the same row or column."""
        (row, col), grid = cell, self.order.grid
        lines = [each for each in grid.row_cells[row] + grid.col_cells[col] if each != cell]
        close = {numbers[r, c] for r, c in lines if abs(r - row) + abs(c - col) <= 2}
        twins = [numbers[each] for each in lines if each not in shaded]
        odds = CLOSENESS[self.order.difficulty or 3]
        return self.random.choices(twins, [odds if twin in close else 1 for twin in twins])[0]
