"""The board: which cells of a grid are there, which take an answer, and the lines they form."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from gridpress.model.grid import Cell, Cells, Grid


@dataclass(frozen=True)
class Board:
    """Margins need no declaring: a clue may stand any distance outside the grid."""

    grid: Grid
    closed: frozenset[Cell] = frozenset()  # the cells that take no answer, holes included

    @staticmethod
    @lru_cache(maxsize=64)
    def of(grid: Grid, closed: frozenset[Cell]) -> "Board":
        return Board(grid, closed)

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.grid and cell not in self.closed

    @cached_property
    def cells(self) -> Cells:
        """Those that take an answer, in reading order."""
        return self.among(self.grid.cells)

    def among(self, cells: Cells) -> Cells:
        """Those of the cells that take an answer."""
        return tuple(cell for cell in cells if cell not in self.closed) if self.closed else cells

    @cached_property
    def stretches(self) -> list[Cells]:
        """The `runs` of every row, and then of every column."""
        lines = self.grid.row_cells + self.grid.col_cells
        return [run for line in lines for run in self.runs(line)]

    def runs(self, line: Cells) -> list[Cells]:
        """The unbroken stretches of a row or column between its closed cells."""
        return [tuple(run) for closed, run in groupby(line, self.closed.__contains__) if not closed]
