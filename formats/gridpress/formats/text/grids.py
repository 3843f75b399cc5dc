"""Cutting rows into grids, by a size line, by squareness, or by the gaps between them."""

import re
from dataclasses import dataclass

from gridpress.formats.text.lines import LineSort, TextLine
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid

SIZE = re.compile(r"([0-9]{1,6})(?:\s*[x× ]\s*([0-9]{1,6})(?: ([0-9]{1,6}))?)?", re.I)


@dataclass(frozen=True, slots=True)
class TextGrid:
    grid: Grid
    lines: list[TextLine]
    cells: list[str]  # in reading order
    sized: bool = False  # whether it had a size line of its own
    total: int | None = None  # a third number on the size line
    margins: tuple[TextLine, ...] = ()  # the clues outside it, as if on labelled lines
    remark: str = ""  # how its layout was understood


def parse_size(text: str) -> tuple[Grid, int | None]:
    match = SIZE.fullmatch(text)
    if not match:
        raise InputError(f"'{text[:30]}' is not a size; write rows and columns, like 5x7")
    total = int(match[3]) if match[3] else None
    return Grid.of(int(match[1]), int(match[2] or match[1])), total


def take_grid(
    rows: list[TextLine], known: Grid | None, square: bool, totalled: bool = True
) -> TextGrid:
    """Removes one grid, with its size line, from the front of `rows`. Only gaps follow an error.

    Unless the genre is `totalled`, three numbers over rows three wide are a row like them.
    """
    lines = [line for line in rows[:250] if line.sort is LineSort.ROW]
    like_rows = [len(line.cells) for line in lines[:2]] == [3, 3] and lines[0].cells[1].isdigit()
    sized = is_size(lines, known) and (totalled or not like_rows)
    total = None
    if sized:
        rows.remove(head := lines.pop(0))
        try:
            known, total = parse_size(" ".join(head.tokens))
        except InputError:
            # Its rows must not come back as a puzzle of another size.
            del rows[
                : next((n for n, x in enumerate(rows) if n and x.sort is LineSort.GAP), len(rows))
            ]
            raise
    grid = known or _measured(lines, square)
    remark = ""
    if known and _is_width_first(known, lines):
        grid = Grid.of(known.cols, known.rows)
        remark = f"the size was read as width and then height, as the rows are {grid.cols} wide"
    lines = _up_to_next_size(lines[: grid.rows], grid)
    del rows[: rows.index(lines[-1]) + 1 if lines else 0]
    touching = bool(rows) and rows[0].sort is LineSort.ROW
    while rows and rows[0].sort is LineSort.GAP:
        del rows[0]
    cells = [cell for line in lines for cell in row_cells(line, grid.cols)]
    if len(lines) < grid.rows:
        raise InputError(f"the grid has {len(lines)} rows, where {grid} cells need {grid.rows}")
    if touching and _spare(rows, grid):
        number = rows[0].number
        del rows[: _spare(rows, grid)]
        raise InputError(f"line {number} is a row too many for a grid of {grid} cells")
    return TextGrid(grid, lines, cells, sized, total, remark=remark)


def _is_width_first(size: Grid, lines: list[TextLine]) -> bool:
    """A spreadsheet pads its rows, so one that is too wide must hold something past the end."""
    rows = lines[: size.cols]
    if size.rows == size.cols or len(rows) < size.cols:
        return False
    if size.cols in (len(rows[0].cells), len(rows[0].tokens)) and len(lines) >= size.rows:
        return False
    if any(len(line.cells) < size.rows or any(line.cells[size.rows :]) for line in rows):
        return False
    return size.rows < size.cols or any(any(line.cells[size.cols :]) for line in rows)


def row_cells(line: TextLine, width: int) -> list[str]:
    cells = line.tokens if len(line.tokens) == width else line.cells
    if len(cells) < width or any(cells[width:]):
        raise InputError(f"line {line.number} has {len(cells)} cells, but the grid is {width} wide")
    return cells[:width]


def _spare(rows: list[TextLine], grid: Grid) -> int:
    """How many rows run on from a full grid without being another grid."""
    run = next((n for n, line in enumerate(rows) if line.sort is not LineSort.ROW), len(rows))
    return run if run < grid.rows and not is_size(rows[:run], None) else 0


def _up_to_next_size(lines: list[TextLine], grid: Grid) -> list[TextLine]:
    """A grid that lacks a row must not swallow the start of the next puzzle."""
    for at, line in enumerate(lines[1:], 1):
        if len(line.cells) == 2 < grid.cols and line.number > lines[at - 1].number + 1:
            return lines[:at]
    return lines


def is_size(lines: list[TextLine], known: Grid | None) -> bool:
    head = lines[0]
    match = SIZE.fullmatch(" ".join(head.tokens))
    if not match or ("x" in head.text.lower() and len(head.tokens) < 3) or "×" in head.text:
        return bool(match)
    rows, cols = int(match[1]), int(match[2] or match[1])
    widths = [len(line.cells) for line in lines[1:]]
    if not match[2]:
        return len(match[1]) < 3 and widths[:1] == [cols] and len(head.cells) != cols
    if len(head.cells) not in widths[:2]:
        return bool(widths) and not (known and known.cols == len(head.cells))
    # It is as wide as the rows, so it is a size only if it describes them.
    fits = len(widths) >= rows > 0 and set(widths[:rows]) == {cols}
    ends = len(widths) in (rows, 2 * rows) or (
        lines[rows + 1 :][:1] != []
        and (lines[rows + 1].number > lines[rows].number + 1 or widths[rows] != cols)
    )
    return fits and ends and head.cells[:2] == head.tokens[:2]


def _measured(lines: list[TextLine], square: bool) -> Grid:
    widths = [len(line.cells) for line in lines]
    gaps = [at for at in range(1, len(lines)) if lines[at].number > lines[at - 1].number + 1]
    height = gaps[0] if gaps else len(lines)
    width = max(widths[:height], key=widths[: max(height, 3)].count)
    if all(len(line.tokens) == width - 1 and not line.cells[-1] for line in lines[:height]):
        width -= 1  # every row ends in a separator
    if square or height == width:
        return Grid.of(width, width)
    if not gaps or widths[height] != widths[0] or "#" in "".join(x.text for x in lines[height:]):
        return Grid.of(height, width)
    first, second = (
        {cell for line in part for cell in line.cells}
        for part in (lines[:height], lines[height:][:height])
    )
    if (
        gaps[1:2] in ([], [2 * height])
        and len(lines) >= 2 * height > 2
        and "." in first - second
        and all(map(str.isalpha, second))
    ):
        return Grid.of(height, width)  # and then its map
    if len(lines) == width or len(gaps) == len(lines) - 1:
        return Grid.of(len(lines), width)
    raise InputError(
        f"the gap before line {lines[height].number} may or may not end the grid; "
        "remove it, or put a line with the rows and columns, like '5 7', above each grid"
    )
