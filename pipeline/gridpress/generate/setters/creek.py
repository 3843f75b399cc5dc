"""Creek: cells are shaded in a random order, unless that would part the rest."""

from collections.abc import Callable, Iterable
from random import Random

from gridpress.generate.setters.default import true_clues
from gridpress.generate.setters.dynasty import as_solution
from gridpress.generate.setters.slant import PointSetter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle, Solution


def eroded(
    grid: Grid, random: Random, suits: Callable[[Cell, set[Cell]], bool], share: float
) -> Solution:
    """A shading that leaves one area. `suits` is asked of each cell, given those already shaded."""
    shaded: set[Cell] = set()
    for _ in range(40 * len(grid.cells)):
        cell = random.choice(grid.cells)
        if cell in shaded or not suits(cell, shaded):
            continue
        if len(list(grid.areas(set(grid.cells) - shaded - {cell}))) == 1:
            shaded.add(cell)
        if len(shaded) >= share * len(grid.cells):
            break
    return as_solution(shaded, grid)


class Creeks(PointSetter):
    def answer(self, puzzle: Puzzle) -> Solution | None:
        def suits(cell: Cell, shaded: set[Cell]) -> bool:
            """A large shaded block could be found with no clue, and would leave the grid bare."""
            near = puzzle.grid.touching[cell]
            return 2 * len(shaded.intersection(near)) <= len(near)

        return eroded(puzzle.grid, self.random, suits, share=0.45)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return true_clues(POINT_NUMBERS, draft.puzzle, draft.answer)


SETTERS = (Creeks,)
