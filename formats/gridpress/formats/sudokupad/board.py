"""The playing area within SudokuPad's canvas, its grid lines, its regions and its digits.

The site rules the whole canvas. Setters hide the lines they do not want under white ones.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from gridpress.formats.sudoku_sites.data import Gathered, Item, inside, items, listed
from gridpress.formats.sudokupad.units import Origin, is_on, words
from gridpress.kinds.clues.numbers import number_text
from gridpress.kinds.walls import sides_of, wall_mark
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Edge, Grid, borders, enclosed
from gridpress.model.sheet import (
    DARK,
    WHITE,
    Depth,
    Fill,
    Line,
    Mark,
    Pen,
    Role,
    Ruling,
    Shape,
    Weight,
    cell_at,
    lightness,
)

Canvas = dict[Cell, Item]
"""Every cell, in reading order, counted from the playing area."""


def area_of(data: Item) -> tuple[Canvas, Grid, Origin]:
    with inside("cells"):
        rows = [items(row) for row in listed(data.get("cells"))]
    if not any(rows):
        raise InputError("this SudokuPad puzzle has no cells")
    whole = Grid.of(len(rows), max(map(len, rows)))
    with inside("regions"):
        used = {cell for region in listed(data.get("regions")) for cell in Origin().cells(region)}
    with inside("cages"):
        hidden = [cage for cage in items(data.get("cages")) if is_on(cage.get("hidden"))]
        grouped = {cell for cage in hidden for cell in Origin().cells(cage.get("cells"))}
    if isinstance(details := data.get("metadata"), dict) and "data-ruling" in details:
        grouped.clear()  # our own canvas has no margin, and our cages may cover any part of it
    grid, origin = _square(used, whole) or _square(grouped, whole) or (whole, Origin())
    canvas = {
        (r - origin.top, c - origin.left): rows[r][c] if c < len(rows[r]) else {}
        for r, c in whole.cells
    }
    return canvas, grid, origin


def _square(cells: set[Cell], whole: Grid) -> tuple[Grid, Origin] | None:
    """The largest block of these cells, if it is a full square."""
    blocks = whole.areas(sorted(cells.intersection(whole.cells)))
    block = max(blocks, key=len, default=[])
    if len(block) < 16:
        return None
    (top, left), (bottom, right) = min(block), max(block)
    side = bottom - top + 1
    full = {(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)} == set(block)
    return (Grid.of(side, side), Origin(top, left)) if full and side**2 == len(block) else None


def read_regions(regions: Sequence[Cells], found: Gathered, holes: frozenset[Cell]) -> None:
    grid = found.grid
    inner = [region for region in regions if all(cell in grid for cell in region)]
    walls = borders(grid, inner)
    found.marks += map(wall_mark, walls)
    for region in (region for region in regions if region not in inner):
        found.marks += [wall_mark(side) for side in _sides(region) if not set(side) <= set(region)]
    shown = {area for area in enclosed(grid, walls) if len(area) <= max(grid.rows, grid.cols)}
    if {area for area in shown if not holes.issuperset(area)} != set(inner) - {grid.cells}:
        found.unknown.append("regions that are split, overlap, are too large or leave gaps")


def digits_of(canvas: Canvas, found: Gathered) -> Iterator[Mark]:
    for cell, item in canvas.items():
        value = words(item.get("value"))
        if value and item.get("given") is False:
            found.remarks.append("digits that were entered, but not given, were ignored")
        elif value:
            yield number_text(cell, value, bold=True)
            continue
        for key, rise in (("pencilMarks", 0.28), ("centremarks", 0), ("candidates", 0)):
            notes = item.get(key)
            if text := "".join(map(words, notes)) if isinstance(notes, list) else words(notes):
                at, size = (cell[1] + 0.5, cell[0] + 0.5 - rise), min(0.28, 1.5 / len(text))
                yield replace(number_text(cell, text), role=Role.SYMBOL, at=at, size=size)


def ruled(
    canvas: Canvas, marks: Sequence[Mark], grid: Grid, boxed: bool
) -> tuple[Ruling, list[Mark]]:
    """The grid lines that are left in sight, and the marks that do more than hide or redraw one."""
    seen = dict.fromkeys(_sides(tuple(canvas)), True)
    kept: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: mark.layer):
        sides = sides_of(mark) if isinstance(mark, Line) and mark.role is Role.WALL else None
        pen = mark.pen if isinstance(mark, Line) else None
        if sides and pen and not pen.dash and mark.layer > Depth.GRID:
            dark = lightness(pen.colour) < 0.3
            seen |= dict.fromkeys(sides, pen.colour != WHITE)
            if pen.colour == WHITE or (dark and pen.width is Weight.FINE):
                continue
        elif isinstance(mark, Shape) and _is_mask(mark):
            near = _around(mark)
            seen |= {side: False for side in _sides(near) if _hides(mark, side)}
            if not any(cell in grid and _hides(mark, (cell, cell)) for cell in near):
                continue
        elif isinstance(mark, Fill) and mark.colour == WHITE and not kept:
            continue
        kept.append(mark)
    own = set(_sides(grid.cells))
    plain = all(seen[side] for side in grid.edges)
    drawn = {
        side
        for mark in kept
        if isinstance(mark, Line) and mark.role is Role.WALL and mark.layer > Depth.GRID
        for side in sides_of(mark) or ()
    }
    rest = [s for s, on in seen.items() if on and s not in drawn and not (plain and s in own)]
    lines = [replace(wall_mark(side), pen=Pen(DARK), layer=Depth.GRID) for side in rest]
    frame = boxed or drawn >= own.difference(grid.edges)
    return Ruling("solid" if plain else "none", frame=frame), [*lines, *kept]


def _is_mask(shape: Shape) -> bool:
    blank = shape.fill == WHITE and not shape.pen and shape.layer > Depth.GRID
    return blank and shape.form == "square" and not shape.angle


def _around(mask: Shape) -> Cells:
    x, y = mask.at
    top, left = cell_at((x - mask.width / 2, y - mask.height / 2))
    bottom, right = cell_at((x + mask.width / 2, y + mask.height / 2))
    return tuple(product(range(top, bottom + 1), range(left, right + 1)))


def _hides(mask: Shape, side: Edge) -> bool:
    (row, col), (other_row, other_col) = side
    x, y = (col + other_col + 1) / 2, (row + other_row + 1) / 2
    return abs(x - mask.at[0]) <= mask.width / 2 and abs(y - mask.at[1]) <= mask.height / 2


def _sides(cells: Cells) -> list[Edge]:
    before = {(other, (r, c)) for r, c in cells for other in ((r - 1, c), (r, c - 1))}
    after = {((r, c), other) for r, c in cells for other in ((r + 1, c), (r, c + 1))}
    return sorted(before | after)
