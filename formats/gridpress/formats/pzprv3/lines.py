"""A file's lines, taken from the top. A row is never padded, and no token is skipped."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Edge, Grid

Read = TypeVar("Read")


class FileLines:
    def __init__(self, text: str, first: int) -> None:
        numbered = enumerate(text.split("\n"), first)
        self._left = deque((number, line.strip()) for number, line in numbered if line.strip())
        self.number = first  # of the line last taken
        self.revised = 0  # 1 if the header is pzprv3.1, and so on

    @property
    def next(self) -> str:
        """The coming line, or nothing at the end."""
        return self._left[0][1] if self._left else ""

    def take(self) -> str:
        if not self._left:
            raise InputError("the puzzle is cut short: the file ends before its grid is full")
        self.number, line = self._left.popleft()
        return line

    def row(self, width: int, parse: Callable[[str], Read]) -> list[Read]:
        tokens = self.take().split() if width else []
        if len(tokens) != width:
            raise InputError(
                f"this row should have {width} entries parted by spaces, but has {len(tokens)}"
            )
        return [parse(token) for token in tokens]

    def cells(self, grid: Grid, parse: Callable[[str], Read]) -> dict[Cell, Read]:
        values = [value for _ in range(grid.rows) for value in self.row(grid.cols, parse)]
        return dict(zip(grid.cells, values, strict=True))

    def steps(self, grid: Grid, parse: Callable[[str], Read]) -> dict[Edge, Read]:
        widths = [grid.cols - 1] * grid.rows + [grid.cols] * (grid.rows - 1)
        values = [value for width in widths for value in self.row(width, parse)]
        return dict(zip(grid.edges, values, strict=True))

    def edges(self, grid: Grid) -> set[Edge]:
        """The edges that are drawn: a solver's crosses and dots are not."""
        return {pair for pair, on in self.steps(grid, drawn).items() if on}


def number(token: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", token):
        raise InputError(f"'{token[:20]}' stands where a number belongs")
    return int(token)


def drawn(token: str) -> bool:
    if token not in ("0", "1", "2", "-1", "-2"):
        raise InputError(f"'{token[:20]}' is not an edge; write 1 for a line and 0 for none")
    return token in ("1", "2")  # 2 is a line that also bears a mark


def spelt(rows: Iterable[Sequence[object]]) -> list[str]:
    return ["".join(f"{token} " for token in row) for row in rows]


def cell_rows(grid: Grid, token: Callable[[Cell], object]) -> list[str]:
    return spelt([*map(token, row)] for row in grid.row_cells)


def edge_rows(grid: Grid, chosen: set[Edge]) -> list[str]:
    across = ([((r, c - 1), (r, c)) for r, c in row[1:]] for row in grid.row_cells)
    down = ([((r - 1, c), (r, c)) for r, c in row] for row in grid.row_cells[1:])
    return spelt([int(pair in chosen) for pair in row] for row in (*across, *down))
