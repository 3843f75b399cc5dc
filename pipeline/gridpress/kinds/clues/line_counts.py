"""Numbers outside the grid that count what their whole row or column holds."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from gridpress.kinds.clues.outside import OutsideNumbers
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import SIDES, Cells, Grid
from gridpress.model.puzzle import Puzzle


def counted_margins(grid: Grid) -> Cells:
    """Where the numbers stand: above the columns, then left of the rows."""
    return grid.margin("top") + grid.margin("left")


class LineCounts(OutsideNumbers):
    """Either end of a line means the same, so one typed below or on the right is moved."""

    name = "line count"
    sides = {side: side for side in SIDES} | {"rows": "left", "columns": "top", "cols": "top"}

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        (row, col), grid = super().normalise(clue, puzzle).origin[0], puzzle.grid
        margin = (-1, col) if 0 <= col < grid.cols else (row, -1)
        if margin != (row, col):
            for other in puzzle.of_kind(self.name):
                if other.origin == (margin,) and other.value != clue.value:
                    said = self.describe(super().normalise(other, puzzle))
                    raise InputError(f"{said} differs from the number at the other end; keep one")
        return replace(clue, cells=grid.facing(margin), origin=(margin,))

    def at(self, index: int, value: int | None, grid: Grid) -> Clue:
        """The clue in one of the `counted_margins`."""
        margin = counted_margins(grid)[index]
        return Clue(self.name, grid.facing(margin), value, origin=(margin,))

    def by_place(self, puzzle: Puzzle) -> dict[int, int | None]:
        """The reverse, for all of a puzzle's numbers."""
        margins = counted_margins(puzzle.grid)
        return {margins.index(clue.origin[0]): clue.number for clue in puzzle.of_kind(self.name)}

    def candidates(self, puzzle: Puzzle) -> Iterator[Iterable[Clue]]:
        grid = puzzle.grid
        for index in range(grid.rows + grid.cols):
            yield map(partial(self.at, index, grid=grid), range(max(grid.rows, grid.cols) + 1))


LINE_COUNTS = LineCounts()
