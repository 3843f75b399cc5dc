"""The eight ways to lay a grid down."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from gridpress.model.grid import Cells, Grid, Step
from gridpress.model.sheet import Point


@dataclass(frozen=True, slots=True)
class Turn:
    """Mirrored first, then transposed. `grid` is the grid before the turn."""

    grid: Grid
    across: bool
    down: bool
    transposed: bool

    @property
    def result(self) -> Grid:
        return Grid.of(self.grid.cols, self.grid.rows) if self.transposed else self.grid

    def cells(self, cells: Cells) -> Cells:
        rows, cols = self.grid.rows - 1, self.grid.cols - 1
        moved = [(rows - r if self.down else r, cols - c if self.across else c) for r, c in cells]
        return tuple([(c, r) for r, c in moved] if self.transposed else moved)

    def step(self, step: Step) -> Step:
        rise, run = -step[0] if self.down else step[0], -step[1] if self.across else step[1]
        return (run, rise) if self.transposed else (rise, run)

    def point(self, point: Point) -> Point:
        x = round(self.grid.cols - point[0] if self.across else point[0], 2) + 0.0
        y = round(self.grid.rows - point[1] if self.down else point[1], 2) + 0.0
        return (y, x) if self.transposed else (x, y)


def turns(grid: Grid) -> Iterator[Turn]:
    """The first leaves the grid as it is."""
    return (Turn(grid, *flags) for flags in product((False, True), repeat=3))
