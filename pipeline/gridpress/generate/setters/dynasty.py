"""Random shadings that obey the dynasty rule: shaded cells apart, and the rest connected."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from gridpress.generate.setters.default import TrueClues
from gridpress.generate.spec import Draft
from gridpress.model.bits import bit_grid
from gridpress.model.clock import Clock
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle, Solution


def may_shade(cell: Cell, shaded: set[Cell], grid: Grid) -> bool:
    if cell in shaded or not shaded.isdisjoint(grid.neighbours[cell]):
        return False
    if shaded.isdisjoint(grid.touching[cell]) and min(grid.rows, grid.cols) > 1:
        return True
    board = bit_grid(grid)
    rest = board.cells - board.bit(cell) - sum(map(board.bit, shaded))
    return bool(rest) and board.flood(rest & -rest, rest) == rest


def filled(
    grid: Grid,
    random: Random,
    clock: Clock,
    start: Iterable[Cell] = (),
    share: float = 1,
    sparing: Collection[Cell] = (),
) -> set[Cell]:
    """Shade more cells until they make up this share of the grid, or no other may be shaded."""
    shaded = set(start)
    for cell in clock.during(random.sample(grid.cells, len(grid.cells))):
        if len(shaded) >= share * len(grid.cells):
            break
        if cell not in sparing and may_shade(cell, shaded, grid):
            shaded.add(cell)
    return shaded


def reshaded(
    shaded: set[Cell], cell: Cell, grid: Grid, random: Random, clock: Clock, share: float = 1
) -> set[Cell]:
    """The shading, drawn afresh around one cell."""
    return filled(grid, random, clock, shaded - {cell, *grid.touching[cell]}, share)


def shaded_in(draft: Draft) -> set[Cell]:
    return {cell for cell in draft.puzzle.grid.cells if draft.answer[cell]}


def as_solution(shaded: Collection[Cell], grid: Grid) -> Solution:
    return tuple(int(cell in shaded) for cell in grid.cells)


class Dynasty(TrueClues):
    usual_symmetry = "half-turn"
    opens_plainly = True
    share = 0.22  # any fuller, and no number sees far

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return as_solution(
            filled(puzzle.grid, self.random, self.clock, share=self.share), puzzle.grid
        )

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        grid, centre = self.spec.grid, self.random.choice(near)
        shaded = reshaded(shaded_in(draft), centre, grid, self.random, self.clock, self.share)
        return self.clued(draft.puzzle, as_solution(shaded, grid))


SETTERS = (Dynasty,)
