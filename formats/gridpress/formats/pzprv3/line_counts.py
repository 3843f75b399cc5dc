"""A grid under a row of numbers, each of its rows led by another: the frame of such a block."""

from collections.abc import Callable

from gridpress.formats.codecs import adding
from gridpress.formats.pzprv3.lines import FileLines, Read, number, spelt
from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle


def read_counted(
    lines: FileLines, puzzle: Puzzle, parse: Callable[[str], Read]
) -> tuple[Puzzle, dict[Cell, Read]]:
    """The puzzle with its numbers, and what `parse` makes of each cell's token."""
    grid, cells = puzzle.grid, dict[Cell, Read]()
    numbers = [*map(_number, lines.row(grid.cols + 1, str)[1:])]
    for row in grid.row_cells:
        first, *tokens = lines.row(grid.cols + 1, str)
        numbers.append(_number(first))
        cells |= dict(zip(row, map(parse, tokens), strict=True))
    clues = (LINE_COUNTS.at(index, n, grid) for index, some in enumerate(numbers) for n in some)
    return adding(puzzle, clues), cells


def _number(token: str) -> list[int | None]:
    """A solver's tick is a `c` before the number."""
    return (
        [] if token == "." else [None if token in ("-", "-2") else number(token.removeprefix("c"))]
    )


def counted_rows(puzzle: Puzzle, token: Callable[[Cell], object]) -> list[str]:
    grid, numbers = puzzle.grid, LINE_COUNTS.by_place(puzzle)
    known = {index: n for index, n in numbers.items() if n is not None}
    top = [".", *(known.get(col, ".") for col in range(grid.cols))]
    rows = enumerate(grid.row_cells, grid.cols)
    return spelt([top, *([known.get(index, "."), *map(token, row)] for index, row in rows)])
