"""Clue rows that editors draw inside the grid, and that a Puzzle keeps in its margin."""

from collections.abc import Iterable
from dataclasses import replace

from gridpress.kinds.clues.blocks import drawn_blocks
from gridpress.model.grid import Grid
from gridpress.model.sheet import Line, Mark, Shape, Sheet, Text


def has_heading(sheet: Sheet) -> bool:
    """Whether the top row and the left column are all blocks, with none beyond them."""
    grid, blocks = sheet.grid, drawn_blocks(sheet.marks)
    heading = {*grid.row_cells[0], *grid.col_cells[0]}
    inside = min(grid.rows, grid.cols) > 1 and all(cell in grid for cell in blocks)
    return inside and heading <= {*blocks, *sheet.ruling.holes}


def without_heading(sheet: Sheet) -> Sheet:
    """The frame stood around the heading, so it goes."""
    holes = frozenset((row - 1, col - 1) for row, col in sheet.ruling.holes if row and col)
    grid = Grid.of(sheet.grid.rows - 1, sheet.grid.cols - 1)
    return Sheet(grid, moved_up(sheet.marks), replace(sheet.ruling, frame=False, holes=holes))


def moved_up(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """One cell up, and one to the left."""
    return tuple(map(_moved_up, marks))


def _moved_up(mark: Mark) -> Mark:
    mark = replace(mark, cells=tuple((row - 1, col - 1) for row, col in mark.cells))
    if isinstance(mark, Line):
        return replace(mark, points=tuple((x - 1, y - 1) for x, y in mark.points))
    if isinstance(mark, Text | Shape):
        return replace(mark, at=(mark.at[0] - 1, mark.at[1] - 1))
    return mark
