"""What shapes make together. In scl a thermometer is only a line and a circle."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from math import atan2, degrees, dist

from gridpress.kinds.clues.lines import path_of, points_of
from gridpress.kinds.colours import name_of
from gridpress.model.grid import Cell, Cells, Grid
from gridpress.model.sheet import (
    WHITE,
    Depth,
    Line,
    Mark,
    Role,
    Shape,
    Text,
    cell_at,
    centre,
    centred_in,
    lightness,
)


def with_roles(
    marks: Sequence[Mark], stated: Set[Mark], grid: Grid, sudoku: bool, thermos: bool
) -> list[Mark]:
    """With `thermos`, the rules speak of thermometers, so less usual ones are looked for too."""
    rings: dict[Cell, list[Shape]] = {}
    for mark in marks:
        if isinstance(mark, Shape):
            for cell in _covered(mark):
                rings.setdefault(cell, []).append(mark)
    if thermos:
        marks = [part for mark in marks for part in _cut_at_bulb(mark, rings)]
    changed: dict[Mark, Mark] = {}
    for mark in marks:
        if isinstance(mark, Line) and mark.head:
            changed |= _arrow(mark, rings, grid) or _pointer(mark, grid)
        elif mark in stated:
            continue
        elif isinstance(mark, Line) and mark.role is Role.LINE:
            changed |= _thermometer(mark, rings, stated, thermos)
        elif sudoku and isinstance(mark, Text) and centred_in(mark.at) in grid.cells:
            # A digit that is merely drawn in a cell is no given: the solver can write over it.
            changed[mark] = replace(mark, role=Role.SYMBOL)
    known = [changed.get(mark, mark) for mark in marks]
    while branches := dict(_branches(known, stated, grid, thermos)):
        known = [branches.get(mark, mark) for mark in known]
    # A ring hides the start of its arrow, so it is painted later.
    return sorted(known, key=lambda mark: isinstance(mark, Shape) and mark.role is Role.ARROW)


def _covered(shape: Shape) -> Cells:
    """The cells of a circle or pill that is large enough for a bulb."""
    width, height = (shape.width, shape.height)[:: -1 if shape.angle % 180 == 90 else 1]
    if shape.form != "circle" or not 0.5 <= min(width, height) <= 1:
        return ()
    if width != height and shape.angle % 90:
        return ()
    across, down = round(width + 0.2), round(height + 0.2)
    first = centred_in((shape.at[0] - (across - 1) / 2, shape.at[1] - (down - 1) / 2))
    if first is None:
        return ()
    return tuple((first[0] + r, first[1] + c) for r in range(down) for c in range(across))


def _cut_at_bulb(mark: Mark, rings: dict[Cell, list[Shape]]) -> list[Mark]:
    """A line with its one bulb part of the way along is two thermometers."""
    if not (isinstance(mark, Line) and mark.role is Role.LINE and mark.pen):
        return [mark]
    cells, colour = mark.cells, mark.pen.colour
    bulbs = [
        index
        for index, cell in enumerate(cells)
        if any(_alike(ring.fill, colour, True) for ring in rings.get(cell, ()))
    ]
    if len(bulbs) != 1 or bulbs[0] in (0, len(cells) - 1):
        return [mark]
    halves = cells[bulbs[0] :: -1], cells[bulbs[0] :]
    return [replace(mark, cells=half, points=points_of(half)) for half in halves]


def _branches(
    marks: Sequence[Mark], stated: Set[Mark], grid: Grid, thermos: bool
) -> Iterator[tuple[Mark, Mark]]:
    """The lines that leave a stem or a shaft in its own pen, each with what it then is."""
    lines = [mark for mark in marks if isinstance(mark, Line)]
    trunks = [m for m in lines if m.role in (Role.THERMOMETER, Role.ARROW) and path_of(m, grid)]
    on = {(m.role, m.pen, cell) for m in trunks for cell in m.cells[1:]}
    for line in (line for line in lines if on and line not in stated and line not in trunks):
        if line.head and (Role.ARROW, line.pen, cell_at(line.points[0])) in on:
            if shaft := _shaft(line, grid):
                yield line, shaft
        elif thermos and line.role is Role.LINE:
            ends = [end for end in (0, -1) if (Role.THERMOMETER, line.pen, line.cells[end]) in on]
            if len(ends) == 1:
                yield line, _stem(line, ends[0])


def _stem(line: Line, start: int) -> Line:
    way = -1 if start else 1
    return replace(line, role=Role.THERMOMETER, points=line.points[::way], cells=line.cells[::way])


def _thermometer(
    line: Line, rings: dict[Cell, list[Shape]], stated: Set[Mark], loosely: bool
) -> dict[Mark, Mark]:
    pen = line.pen
    if not pen or pen.dash or not isinstance(pen.width, float) or pen.colour == WHITE:
        return {}
    bulbs = [
        (end, ring)
        for end in (0, -1)
        for ring in rings.get(line.cells[end], ())
        if ring not in stated and ring.width == ring.height
        if _alike(ring.fill, pen.colour, loosely)
    ]
    if len({end for end, _ in bulbs}) != 1:
        return {}
    end, bulb = bulbs[0]
    return {line: _stem(line, end), bulb: replace(bulb, role=Role.THERMOMETER)}


def _alike(fill: str | None, colour: str, loosely: bool) -> bool:
    if fill is None or lightness(fill) > 0.97:
        return False
    if loosely and name_of(fill) == name_of(colour) != "grey":
        return True  # the site shows a fill at half strength, and a line at full
    pairs = zip(bytes.fromhex(fill[1:]), bytes.fromhex(colour[1:]), strict=True)
    return max(abs(a - b) for a, b in pairs) < 40


def _shaft(line: Line, grid: Grid) -> Line | None:
    """The ends are off centre, to clear the ring and the last digit."""
    first, *inner, last = line.points
    start, end = map(centre, map(cell_at, (first, last)))
    shaft = replace(line, points=(start, *inner, end), layer=Depth.UNDER)
    path = path_of(shaft, grid)
    return replace(shaft, cells=path, head=min(line.head, 0.25)) if path else None


def _arrow(line: Line, rings: dict[Cell, list[Shape]], grid: Grid) -> dict[Mark, Mark]:
    own = {ring for ring in rings.get(cell_at(line.points[0]), ()) if ring.pen}
    if len(own) != 1 or not (shaft := _shaft(line, grid)):
        return {}
    ring = own.pop()
    bulb = replace(ring, role=Role.ARROW, cells=_covered(ring), fill=ring.fill or WHITE)
    return {line: shaft, ring: replace(bulb, layer=max(ring.layer, Depth.UNDER))}


def _pointer(line: Line, grid: Grid) -> dict[Mark, Mark]:
    """A short slanting arrow in the margin, such as a little killer has."""
    (x, y), (to_x, to_y) = ends = line.points[0], line.points[-1]
    at, angle = ((x + to_x) / 2, (y + to_y) / 2), round(degrees(atan2(to_y - y, to_x - x))) % 360
    if line.points[2:] or cell_at(at) in grid or angle % 90 != 45 or dist(*ends) > 0.9:
        return {}
    shape = Shape(at=at, form="arrow", width=round(dist(*ends), 4), height=0.2, angle=angle)
    return {line: replace(shape, cells=(cell_at(at),), pen=line.pen)}
