"""Hitori: a Latin square whose shaded cells are overwritten with repeats."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from gridpress.clues.numbers import NUMBERS
from gridpress.generate.order import Draft
from gridpress.generate.setter import Setter
from gridpress.generate.setters.shading.patterns import as_solution, filled, shaded_in
from gridpress.model.clue import Clue, Value
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle, Solution

CLOSENESS = {1: 6.0, 2: 3.0, 3: 1.5, 4: 1.0, 5: 0.5}
"""By stars, how much likelier a twin is within two cells, where it makes a pair or a sandwich."""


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


class Repeats(Setter):
    """No further cell can be shaded, or it would make a second solution."""

    spare = False

    def answer(self, puzzle: Puzzle) -> Solution | None:
        if len(puzzle.grid.cells) < 2:
            return None
        return as_solution(filled(puzzle.grid, self.random), puzzle.grid)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        numbers, shaded = latin_rectangle(self.order.grid, self.random), shaded_in(draft)
        return [
            self._repeat(cell, numbers, shaded)
            if cell in shaded
            else Clue(NUMBERS.name, (cell,), number)
            for cell, number in numbers.items()
        ]

    def owns(self, clue: Clue) -> bool:
        return clue.kind == NUMBERS.name

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        shaded = shaded_in(draft)
        cell = self.random.choice([cell for cell in near if cell in shaded] or sorted(shaded))
        numbers = {clue.cells[0]: clue.value for clue in draft.puzzle.clues}
        others = [clue for clue in draft.puzzle.clues if clue.cells != (cell,)]
        return draft.with_clues([*others, self._repeat(cell, numbers, shaded)])

    def _repeat(self, cell: Cell, numbers: Mapping[Cell, Value], shaded: set[Cell]) -> Clue:
        (row, col), grid = cell, self.order.grid
        twins = [each for each in grid.row_cells[row] + grid.col_cells[col] if each not in shaded]
        close = CLOSENESS[self.order.difficulty or 3]
        odds = [close if abs(r - row) + abs(c - col) <= 2 else 1 for r, c in twins]
        return Clue(NUMBERS.name, (cell,), numbers[self.random.choices(twins, odds)[0]])
