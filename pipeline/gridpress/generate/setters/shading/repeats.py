"""Hitori: a Latin square whose shaded cells are overwritten with repeats."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random

from gridpress.generate.order import Draft
from gridpress.generate.setter import Setter
from gridpress.generate.setters.shading.circuits import Circuits, in_line
from gridpress.generate.setters.shading.patterns import as_solution, filled, reshaded, shaded_in
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle, Solution

ODDS = {1: (5, 2.5, 1), 2: (5, 1.2, 1), 3: (7, 0.1, 1), 4: (9, 0.1, 0.3), 5: (9, 0.1, 0.03)}
"""By stars: a length of circuit, then a number's odds for each link short of it and each twin."""
REVISED_FROM = 4  # stars, from which every repeat is chosen a second time
EASINGS = 8  # redrawings for each row and column, to rid a first puzzle of long connections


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
            if not (gates := _gates(shaded, grid)):
                break
            other = reshaded(shaded, self.random.choice(gates), grid, self.random)
            shaded = min(other, shaded, key=lambda each: len(_gates(each, grid)))
        return as_solution(shaded, grid)

    @cached_property
    def latin(self) -> dict[Cell, int]:
        return latin_rectangle(self.order.grid, self.random)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return self._clues(shaded_in(draft), {})

    def owns(self, clue: Clue) -> bool:
        return clue.kind == NUMBERS.name

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """A shaded cell gets another number. Where none is to blame, the shading changes."""
        grid, shaded = self.order.grid, shaded_in(draft)
        repeats = {c.cells[0]: c.number or 0 for c in draft.puzzle.clues if c.cells[0] in shaded}
        if blamed := [cell for cell in near if cell in shaded]:
            del repeats[self.random.choice(blamed)]
        else:
            shaded = reshaded(shaded, self.random.choice(near), grid, self.random)
        varied = Draft(draft.puzzle, as_solution(shaded, grid))
        return varied.with_clues(self._clues(shaded, repeats))

    def _clues(self, shaded: set[Cell], repeats: Mapping[Cell, int]) -> list[Clue]:
        """Each shaded cell keeps its number from `repeats` if that has an unshaded twin."""
        grid = self.order.grid
        numbers = {cell: number for cell, number in self.latin.items() if cell not in shaded}
        choices = {
            cell: [numbers[each] for each in in_line(cell, grid) if each not in shaded]
            for cell in self.random.sample(sorted(shaded), len(shaded))
        }
        numbers |= {cell: n for cell, n in repeats.items() if n in choices.get(cell, ())}
        for cell, twins in choices.items():
            if cell not in numbers:
                numbers[cell] = self.random.choices(twins, self._odds(cell, twins, numbers))[0]
        # The first were chosen on an emptier grid.
        for cell in choices if not repeats and (self.order.difficulty or 0) >= REVISED_FROM else ():
            twins = choices[cell]
            numbers[cell] = self.random.choices(twins, self._odds(cell, twins, numbers))[0]
        return [Clue(NUMBERS.name, (cell,), number) for cell, number in numbers.items()]

    def _odds(self, cell: Cell, twins: Sequence[int], numbers: Mapping[Cell, int]) -> list[float]:
        limit, short, extra = ODDS[self.order.difficulty or 2]
        others = {each: number for each, number in numbers.items() if each != cell}
        circuits = Circuits(cell, others, self.order.grid, limit)
        lines = [others.get(each) for each in in_line(cell, self.order.grid)]
        odds = {
            n: short ** (limit - circuits.shortest(n)) * extra ** lines.count(n) for n in {*twins}
        }
        return [odds[twin] for twin in twins]
