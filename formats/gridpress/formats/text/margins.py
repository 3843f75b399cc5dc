"""Clues outside the grid without labels: in a border around it, or in four rows beside it."""

from dataclasses import replace
from itertools import takewhile

from gridpress.formats.text.grids import SIZE, TextGrid, is_size, parse_size, row_cells
from gridpress.formats.text.lines import BLANKS, LineSort, TextLine
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid

_ORDER = ("top", "bottom", "left", "right")
_EMPTY = BLANKS | {"0"}  # nobody sees no building at all


def take_framed(rows: list[TextLine], known: Grid | None, lettered: bool) -> TextGrid | None:
    """Removes one grid and its margins from the front of `rows`, if they are in such a layout.

    A third number on the size line is the tallest building or, if `lettered`, how many letters.
    """
    lines = [line for line in rows[:450] if line.sort is LineSort.ROW]
    head = lines[0].tokens
    leading = lines[0].cells[:1] != [""] and SIZE.fullmatch(" ".join(head))
    sized = bool(leading) and ((len(head) < 3 and len(head[0]) < 3) or is_size(lines, known))
    ours = sized and "x" in lines[0].text  # as the writer spells it
    tallest = None
    if sized:
        known, tallest = parse_size(" ".join(lines.pop(0).tokens))
    if len(lines) < 3 or (known and known.rows != known.cols):
        return None
    side = known.cols if known else len(lines[1].cells) - 2
    if len(lines[1].cells) == side + 2 > 2:
        board = _bordered(lines[: side + 2], Grid.of(side, side), certain=bool(known))
    else:
        board = _listed(lines, known, ours) if known else None
    if board is None:
        return None
    if tallest not in (None, side) and not lettered:
        raise InputError(f"the size line's third number, {tallest}, should be the side, {side}")
    del rows[: rows.index(board.lines[-1]) + 1]
    while rows and rows[0].sort is LineSort.GAP:
        del rows[0]
    return replace(board, sized=sized, total=tallest if lettered else None)


def _bordered(lines: list[TextLine], grid: Grid, certain: bool) -> TextGrid | None:
    width = grid.cols + 2
    ends = [_with_corners(line, width) for line in (lines[0], lines[-1])]
    cornered = all(len(row) == width and {row[0], row[-1]} <= _EMPTY for row in ends)
    if len(lines) < width or not cornered:
        if certain:
            raise InputError(
                f"a grid of {grid} cells with a border of clues needs {width} rows of {width}, "
                "with . in the corners"
            )
        return None
    inner = [row_cells(line, width) for line in lines[1:-1]]
    sides = [ends[0][1:-1], ends[1][1:-1], [row[0] for row in inner], [row[-1] for row in inner]]
    cells = [cell for row in inner for cell in row[1:-1]]
    margins = _labelled(sides, [lines[0], lines[-1], lines[1], lines[1]])
    remark = f"the border was read as clues around a grid of {grid} cells"
    return TextGrid(grid, lines, cells, margins=margins, remark=remark)


def _with_corners(line: TextLine, width: int) -> list[str]:
    cells = line.cells
    if len(cells) == width - 1 and not cells[0]:
        return [*cells, "."]  # a spreadsheet's row, trimmed
    return [".", *cells, "."] if len(cells) == width - 2 else cells


def _listed(lines: list[TextLine], grid: Grid, ours: bool) -> TextGrid | None:
    side = grid.cols
    lines = list(takewhile(lambda line: side in (len(line.cells), len(line.tokens)), lines))
    if len(lines) not in (4, side + 4, 2 * side + 4) or (ours and len(lines) == side):
        return None
    lines = lines[: side + 4]
    gaps = [at for at in range(1, len(lines)) if lines[at].number > lines[at - 1].number + 1]
    sides, inner = lines[:4], lines[4:]
    if gaps == [side] != [4]:
        inner, sides = lines[:side], lines[side:]
    cells = [cell for line in inner for cell in row_cells(line, side)] or ["."] * side**2
    margins = _labelled([row_cells(line, side) for line in sides], sides)
    remark = f"the four rows from line {sides[0].number} were read as {', '.join(_ORDER)}"
    return TextGrid(grid, lines, cells, margins=margins, remark=remark)


def _labelled(sides: list[list[str]], lines: list[TextLine]) -> tuple[TextLine, ...]:
    return tuple(
        TextLine(
            line.number, LineSort.FIELD, ",".join("." if t in _EMPTY else t for t in tokens), key
        )
        for key, tokens, line in zip(_ORDER, sides, lines, strict=True)
    )
