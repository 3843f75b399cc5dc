"""Rectangles, and those that each number of a board could have."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from gridpress.model.board import Board
from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder, Lit
from gridpress.model.grid import ORTHOGONAL, Cell, Cells, Edge, Grid, edge


class Rectangle(NamedTuple):
    """Its first and last rows and columns."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def cells(self) -> Cells:
        return tuple(product(range(self.top, self.bottom + 1), range(self.left, self.right + 1)))

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def area(self) -> int:
        return self.height * self.width

    def bits(self, grid: Grid) -> int:
        """Its cells, each as the bit of its place in reading order."""
        row = (1 << self.right + 1) - (1 << self.left)
        return sum(row << r * grid.cols for r in range(self.top, self.bottom + 1))


@dataclass(frozen=True, eq=False)
class Plots:
    """Where each of a board's numbers could have its rectangle."""

    board: Board
    numbers: Mapping[Cell, Clue]

    @cached_property
    def fitting(self) -> dict[Cell, list[Rectangle]]:
        return {cell: [*self.of_area(cell, clue.number)] for cell, clue in self.numbers.items()}

    def of_area(self, cell: Cell, area: int | None) -> Iterator[Rectangle]:
        """Those round a number's cell that hold no hole or other number. None is any area."""
        if area is None:
            yield from self._any_area(cell)
            return
        (row, col), rows, cols = cell, self.board.grid.rows, self.board.grid.cols
        for height in (height for height in range(1, min(area, rows) + 1) if not area % height):
            width = area // height
            for top in range(max(row - height + 1, 0), min(row, rows - height) + 1):
                for left in range(max(col - width + 1, 0), min(col, cols - width) + 1):
                    if self._alone(top, left, top + height - 1, left + width - 1):
                        yield Rectangle(top, left, top + height - 1, left + width - 1)

    def _any_area(self, cell: Cell) -> Iterator[Rectangle]:
        """Each side moves outward until it meets something."""
        (row, col), grid, alone = cell, self.board.grid, self._alone
        for top, bottom in product(range(row + 1), range(row, grid.rows)):
            for left in range(col, -1, -1):
                if not alone(top, left, bottom, col):
                    break
                for right in range(col, grid.cols):
                    if not alone(top, left, bottom, right):
                        break
                    yield Rectangle(top, left, bottom, right)

    def _alone(self, top: int, left: int, bottom: int, right: int) -> bool:
        above, below = self._taken[top], self._taken[bottom + 1]
        return below[right + 1] - below[left] - above[right + 1] + above[left] == 1

    @cached_property
    def _taken(self) -> list[list[int]]:
        """For each corner, the numbers and holes that lie above it and to its left."""
        table = [[0] * (self.board.grid.cols + 1)]
        for row in self.board.grid.row_cells:
            so_far, line = 0, [0]
            for cell, above in zip(row, table[-1][1:], strict=True):
                so_far += cell in self.numbers or cell in self.board.closed
                line.append(above + so_far)
            table.append(line)
        return table

    def arms(self, cell: Cell) -> list[list[Edge]]:
        """The sides met going up, left, right and down, as far as could matter to a number."""
        area, arms = self.numbers[cell].number, []
        for step in ORTHOGONAL:
            arm, here = [], cell
            while (there := (here[0] + step[0], here[1] + step[1])) in self.board:
                arm.append(edge(here, there))
                if len(arm) == area or there in self.numbers:
                    break
                here = there
            arms.append(arm)
        return arms

    def spanned(self, cell: Cell, border: Callable[[Edge], int]) -> Rectangle:
        """The rectangle that reaches from the cell to the first border each way."""
        up, left, right, down = (
            next((far for far, side in enumerate(arm) if border(side)), len(arm))
            for arm in self.arms(cell)
        )
        return Rectangle(cell[0] - up, cell[1] - left, cell[0] + down, cell[1] + right)

    def chosen(self, cell: Cell, encoder: Encoder) -> list[Lit]:
        """For each rectangle that fits, a statement that puts the number's first borders there."""

        def define() -> list[Lit]:
            (row, col), flags = cell, []
            arms = [[encoder.on[side] for side in arm] for arm in self.arms(cell)]
            for top, left, bottom, right in self.fitting[cell]:
                flags.append(flag := encoder.flag())
                reaches = row - top, col - left, right - col, bottom - row
                for arm, reach in zip(arms, reaches, strict=True):
                    for far, border in enumerate(arm[: reach + 1]):
                        encoder.clause((-flag, border if far == reach else -border))
            return flags

        return encoder.shared((self, cell), define)
