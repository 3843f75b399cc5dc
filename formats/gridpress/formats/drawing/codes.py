"""The margin arrows that point along the rows and columns of a solution code."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from string import ascii_uppercase

from gridpress.formats.drawing.claims import without
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Code, Puzzle
from gridpress.model.sheet import BLACK, Mark, Role, Shape, Text, cell_at, centre

_ANGLES = {"row": 0, "column": 90}


def code_arrows(codes: Iterable[Code], marks: Iterable[Mark]) -> list[Mark]:
    """An arrow left of each row or above each column, in the nearest free margin cell."""
    taken = {cell for mark in marks for cell in mark.cells}
    arrows: list[Mark] = []
    for code in codes:
        depth = -1
        while (cell := (code.index, depth) if code.axis == "row" else (depth, code.index)) in taken:
            depth -= 1
        arrow = Shape(role=Role.CODE, at=centre(cell), form="arrow", width=0.6, height=0.4)
        arrows.append(replace(arrow, cells=(cell,), fill=BLACK, angle=_ANGLES[code.axis]))
    return arrows


def in_order(codes: Iterable[Code], order: Sequence[str] = ()) -> tuple[Code, ...]:
    """As listed in `order`; otherwise rows from the top, then columns from the left."""
    rank = {name: index for index, name in enumerate(order)}
    return tuple(
        sorted(codes, key=lambda c: (rank.get(str(c), len(rank)), _ANGLES[c.axis], c.index))
    )


def with_codes(puzzle: Puzzle, order: Sequence[str]) -> Puzzle:
    """Turns unclaimed arrows into codes. Their letters become the order of the codes."""
    arrows: dict[Shape, Code] = {}
    letters: dict[Text, Code] = {}
    for mark in puzzle.unclaimed:
        cell = cell_at(mark.at) if isinstance(mark, Shape | Text) else None
        code = _code_at(cell, puzzle.grid) if cell else None
        if code is None:
            continue
        if isinstance(mark, Shape) and mark.form == "arrow" and mark.angle == _ANGLES[code.axis]:
            arrows[mark] = code
        elif isinstance(mark, Text) and len(mark.text) == 1 and mark.text.isalpha():
            letters[mark] = code
    codes = set(arrows.values())
    # Between an arrow and the grid is where clues stand, so a letter there may be a mistyped one.
    depth = {code: min(cell_at(mark.at)) for mark, code in arrows.items()}
    beside = [mark for mark, code in letters.items() if code in codes]
    inner = [mark for mark in beside if min(cell_at(mark.at)) > depth[letters[mark]]]
    usual = ascii_uppercase[: len(codes)]
    labels = [mark for mark in beside if mark not in inner or mark.text.upper() in usual]
    remarks = [
        f"the {mark.text} beside {letters[mark]} was read as the name of a solution code"
        for mark in labels
        if mark in inner
    ]
    lettered = [str(letters[mark]) for mark in sorted(labels, key=lambda mark: mark.text)]
    return replace(
        puzzle,
        codes=in_order(codes, order or lettered),
        remarks=(*puzzle.remarks, *remarks),
        unclaimed=tuple(without(puzzle.unclaimed, [*arrows, *labels])),
    )


def _code_at(cell: Cell, grid: Grid) -> Code | None:
    row, col = cell
    if col < 0 <= row < grid.rows:
        return Code("row", row)
    return Code("column", col) if row < 0 <= col < grid.cols else None
