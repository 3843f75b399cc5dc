"""Numbers that count their lines, typed without labels: round the grid, or in two rows above it."""

import re
from itertools import takewhile

from gridpress.formats.text.grids import TextGrid, is_size, parse_size
from gridpress.formats.text.lines import BLANKS, LineSort, TextLine
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid

_NUMBER = re.compile(r"[0-9]+|\?")


def take_counted(rows: list[TextLine], known: Grid | None) -> TextGrid | None:
    """Removes one grid and its numbers from the front of `rows`, if it has any."""
    lines = [*takewhile(lambda line: line.sort is LineSort.ROW or line.text.strip(), rows[:210])]
    block, lines = len(lines), [line for line in lines if line.sort is LineSort.ROW]
    sized = len(lines) > 2 and len(lines[0].tokens) < 3 and len(lines[1].tokens) > 2
    sized = sized or bool(lines and "x" in lines[0].text and is_size(lines, known))
    head = lines.pop(0) if sized else None
    table = [_tokens(line) for line in lines]
    if len(table) < 2 or not any(map(_numbered, table)):
        return None
    del rows[:block]
    while rows and rows[0].sort is LineSort.GAP:
        del rows[0]
    known = parse_size(" ".join(head.tokens))[0] if head else known
    if len(table) > 2 and len(table[1]) == len(table) - 2 and _is_listed(table):
        sides, first = {"top": table[0], "left": table[1]}, 2
        remark = "the two rows of numbers were read as the columns' and then the rows'"
        table = table[2:]
    else:
        sides = _cut_margins(table)
        first, remark = int("top" in sides), ""
    grid = Grid.of(len(table), len(table[0]) if table else 0)
    for line, row in zip(lines[first:], table, strict=False):
        if len(row) != grid.cols:
            raise InputError(
                f"line {line.number} has {len(row)} cells, but the grid is {grid.cols} wide; "
                "write . for a number that is not given"
            )
    if known and {known.rows, known.cols} != {grid.rows, grid.cols}:
        raise InputError(f"the size is given as {known}, but the numbers surround {grid} cells")
    margins = tuple(
        TextLine(lines[0].number, LineSort.FIELD, ",".join(tokens), side)
        for side, tokens in sides.items()
    )
    remark = remark or f"the border was read as numbers beside a grid of {grid} cells"
    cells = [cell for row in table for cell in row]
    return TextGrid(grid, lines, cells, margins=margins, remark=remark)


def _tokens(line: TextLine) -> list[str]:
    """Cells may be run together after their number: `2 ..T.`."""
    each = (re.findall("[0-9]+|.", cell) if "." in cell else [cell or "."] for cell in line.cells)
    return [token for tokens in each for token in tokens]


def _numbered(tokens: list[str]) -> bool:
    return any(map(_NUMBER.fullmatch, tokens))


def _is_listed(table: list[list[str]]) -> bool:
    return _numbered(table[1][1:-1]) and not any(map(_numbered, table[2:]))


def _cut_margins(table: list[list[str]]) -> dict[str, list[str]]:
    """Takes them off the table. The middle rows show at which end the rows' numbers stand."""
    middle = table[1:-1] or table[1:]
    left, right = (_numbered([row[end] for row in middle]) for end in (0, -1))
    width = len(middle[0]) - left - right
    sides = {}
    for side, end in (("top", 0), ("bottom", -1)):
        row = table[end] if table else []
        cornered = len(row) == width + left + right
        inner = row[left : left + width] if cornered else row
        if _numbered(inner):
            if cornered and not BLANKS.issuperset(row[:left] + row[left + width :]):
                raise InputError(f"the {side} row of numbers has one too many, in its corner")
            sides[side] = inner
            del table[end]
    for side, end, used in (("left", 0, left), ("right", -1, right)):
        if used:
            sides[side] = [row.pop(end) if row else "." for row in table]
    return sides
