"""Paints a Sheet into a Box at a given cell size. Line weights stay in points as the cells vary."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees, dist

from gridpress.draw.borders import loops, rulings, without
from gridpress.draw.box import Box, Contour, Figure, Run, Stroke, polyline
from gridpress.draw.extent import Extent
from gridpress.draw.fonts import runs
from gridpress.draw.measure import ALIGN, LARGEST_TYPE, Kit, extent, patch, reach, worded
from gridpress.draw.plain import CAGE_INSET, plain
from gridpress.draw.shapes import outline, turned
from gridpress.model.grid import Cells, Grid
from gridpress.model.sheet import (
    BLACK,
    ERASER,
    Depth,
    Fill,
    Line,
    Mark,
    Outline,
    Pen,
    Point,
    Role,
    Ruling,
    Shape,
    Sheet,
    Text,
    Weight,
    centre,
)

__all__ = ["Extent", "Kit", "extent", "paint", "paint_plain", "reach"]

_BAND = 0.8  # a line as wide as this covers its cells, and so has square ends
_WIDEST_NUMBER = 0.84  # of a cell
# Cells too small to write in would fill with ink, so there the weights do give way.
_HEAVIEST = {Weight.FINE: 0.075, Weight.MEDIUM: 0.14, Weight.HEAVY: 0.22}
# A section's grids have one cell size, so the same few pieces of ink recur, and are shared.
_SHARED = 4096
_outline = lru_cache(maxsize=_SHARED)(outline)


def paint(sheet: Sheet, cell: float, kit: Kit, within: Extent | None = None) -> Box:
    """The sheet with cells of `cell` points. The box is `within`, by default the sheet's extent."""
    marks = plain(sheet.marks)
    within = within or reach(sheet.grid, marks, kit)
    return paint_plain(replace(sheet, marks=tuple(marks)), cell, kit, within)


def paint_plain(sheet: Sheet, cell: float, kit: Kit, within: Extent) -> Box:
    """The same, for a sheet whose marks are plain already."""
    gaps = frozenset(_gap(mark) for mark in sheet.marks if isinstance(mark, Line)) - {()}
    marks = [mark for mark in sheet.marks if not _gap(mark)] if gaps else sheet.marks
    ruling = _ruling(sheet.grid, sheet.ruling, gaps, cell, kit)
    if sheet.gap:
        marks = [_in_box(mark, sheet.grid, 1 - sheet.gap) for mark in marks]
        ruling = (_boxes(sheet.grid, 1 - sheet.gap, cell, kit),)
    ink: list[Figure | Run] = []
    for mark in (mark for mark in marks if mark.layer < Depth.GRID):
        ink.extend(_mark(mark, cell, kit))
    ink.extend(ruling)
    for r, c in sheet.crossed:
        strokes = (_path(((c, r + dy), (c + 1, r + 1 - dy)), cell) for dy in (0, 1))
        ink.append(Figure(tuple(strokes), _stroke(Pen(kit.ruling), cell, kit)))
    for mark in (mark for mark in marks if mark.layer >= Depth.GRID):
        ink.extend(_mark(mark, cell, kit))
    board = Box(sheet.grid.cols * cell, sheet.grid.rows * cell, tuple(ink))
    place = (-within.left * cell, -within.top * cell, board)
    return Box(within.width * cell, within.height * cell, parts=(place,))


def _boxes(grid: Grid, side: float, cell: float, kit: Kit) -> Figure:
    middles = ((x * cell, y * cell) for x, y in map(centre, grid.cells))
    squares = (_outline("square", at, side * cell, side * cell, 0)[0] for at in middles)
    return Figure(tuple(squares), _stroke(Pen(width=0.025), cell, kit, "square"))


def _in_box(mark: Mark, grid: Grid, side: float) -> Mark:
    """What stands in a cell shrinks with its box. Type shrinks less, to stay legible."""
    if not (isinstance(mark, Text | Shape) and len(mark.cells) == 1 and mark.cells[0] in grid):
        return mark
    x, y = centre(mark.cells[0])
    at = x + (mark.at[0] - x) * side, y + (mark.at[1] - y) * side
    if isinstance(mark, Shape):
        return replace(mark, at=at, width=mark.width * side, height=mark.height * side)
    spread = tuple((dx * side, dy * side) for dx, dy in mark.spread)
    return replace(mark, at=at, size=mark.size * side**0.6, spread=spread)


def _gap(mark: Mark) -> tuple[Point, ...]:
    """The cell side that a mark takes out of the ruling, if it does."""
    if not (isinstance(mark, Line) and mark.layer is Depth.GRID and mark.pen == ERASER):
        return ()
    side = len(mark.points) == 2 and dist(*mark.points) == 1
    on_grid = all(value % 1 == 0 for point in mark.points for value in point)
    return tuple(sorted(mark.points)) if side and on_grid else ()


def _path(points: Iterable[Point], cell: float, closed: bool = False) -> Contour:
    return polyline([(x * cell, y * cell) for x, y in points], closed)


_shared_path = lru_cache(maxsize=_SHARED)(_path)


@lru_cache(maxsize=256)
def _stroke(pen: Pen | None, cell: float, kit: Kit, cap: str = "round") -> Stroke | None:
    if pen is None:
        return None
    if isinstance(pen.width, Weight):
        width = min(kit.weights[pen.width], _HEAVIEST[pen.width] * cell)
    else:
        width = max(pen.width * cell, min(kit.weights[Weight.FINE], _HEAVIEST[Weight.FINE] * cell))
    width = max(width, kit.floor_line)
    if not any(pen.dash):
        return Stroke(pen.colour, width, cap=cap)
    dash = tuple(abs(length) * cell for length in pen.dash)
    return Stroke(pen.colour, width, dash, "butt" if dash[0] else "round")


@lru_cache(maxsize=64)
def _ruling(
    grid: Grid, ruling: Ruling, gaps: frozenset[tuple[Point, ...]], cell: float, kit: Kit
) -> tuple[Figure, ...]:
    cells = set(grid.cells) - ruling.holes
    border = tuple(_path(loop, cell, True) for loop in loops(cells))
    if gaps:
        sides = (side for loop in loops(cells) for side in pairwise([*loop, loop[0]]))
        border = tuple(_path(line, cell) for line in without(sides, gaps))
    figures = []
    if ruling.lines != "none":
        # Half a dash at each end of a side, so that the dashes cross at every corner.
        dash = (0.06, 0.13, 0.12, 0.13, 0.06, 0) if ruling.lines == "dashed" else ()
        lines = tuple(_path(line, cell) for line in without(rulings(cells), gaps))
        stroke = _stroke(Pen(kit.ruling, Weight.FINE, dash), cell, kit, "butt")
        figures.append(Figure(lines if ruling.frame else lines + border, stroke))
    if ruling.frame:
        figures.append(Figure(border, _stroke(Pen(width=Weight.HEAVY), cell, kit, "square")))
    if ruling.dots:
        corners = sorted({(c + dx, r + dy) for r, c in cells for dx in (0, 1) for dy in (0, 1)})
        size = min(kit.weights[Weight.HEAVY] * 1.4, cell * 0.24)
        dots = [outline("circle", (x * cell, y * cell), size, size, 0)[0] for x, y in corners]
        figures.append(Figure(tuple(dots), fill=BLACK))
    return tuple(figure for figure in figures if figure.contours)


def _mark(mark: Mark, cell: float, kit: Kit) -> Iterable[Figure | Run]:
    match mark:
        case Text():
            return _text(worded(mark, kit), cell, kit)
        case Line() if mark.points:
            return _line(mark, cell, kit)
        case Fill():
            return [Figure(_border(mark.cells, 0, cell), fill=mark.colour)]
        case Outline():
            border = _border(mark.cells, CAGE_INSET, cell)
            return [Figure(border, _stroke(mark.pen, cell, kit, "square"))]
        case Shape():
            at = mark.at[0] * cell, mark.at[1] * cell
            form = _outline(mark.form, at, mark.width * cell, mark.height * cell, mark.angle)
            return [Figure(form, _stroke(mark.pen, cell, kit), mark.fill)]
    return ()


@lru_cache(maxsize=_SHARED)
def _border(cells: Cells, inset: float, cell: float) -> tuple[Contour, ...]:
    return tuple(_path(loop, cell, True) for loop in loops(cells, inset))


def _line(mark: Line, cell: float, kit: Kit) -> Iterator[Figure]:
    points = mark.points
    closed = len(points) > 2 and points[0] == points[-1]
    band = mark.role is Role.SYMBOL and mark.pen and mark.pen.width == _BAND
    stroke = _stroke(mark.pen, cell, kit, "square" if band or mark.role is Role.WALL else "round")
    # A lone point is a line of no length, which its cap makes a dot.
    path = points[:-1] if closed else points * 2 if len(points) == 1 else points
    contours: tuple[Contour, ...] = (_shared_path(path, cell, closed),)
    if stroke and stroke.dash and not mark.fill and (once := _once_over(points)):
        contours = tuple(_path(run, cell) for run in once)
    yield Figure(contours, stroke, mark.fill)
    if not mark.head:
        return
    x, y = tip = points[-1]
    before = next((point for point in reversed(points) if point != tip), None)
    if stroke and before:
        back = degrees(atan2(before[1] - y, before[0] - x))
        left, right = (turned((mark.head, 0), back + side, tip) for side in (-30, 30))
        yield Figure((_path((left, tip, right), cell),), replace(stroke, dash=(), cap="round"))


def _once_over(points: tuple[Point, ...]) -> list[list[Point]]:
    """A path that goes back over itself, cut so that its dashes do not fill in. Otherwise none."""
    parts: list[list[Point]] = []
    taken: set[frozenset[Point]] = set()
    for start, end in pairwise(points):
        if (step := frozenset((start, end))) not in taken:
            taken.add(step)
            if not parts or parts[-1][-1] != start:
                parts.append([start])
            parts[-1].append(end)
    return parts if len(taken) < len(points) - 1 else []


@lru_cache(maxsize=_SHARED)
def _text(mark: Text, cell: float, kit: Kit) -> tuple[Figure | Run, ...]:
    face = kit.bold if mark.bold else kit.regular
    size = max(mark.size * cell, min(kit.least_type, LARGEST_TYPE * cell))
    ems = face.width(mark.text)
    if mark.role is Role.NUMBER and 1 < len(mark.text) <= 4 and mark.text.isdecimal():
        size = min(size, _WIDEST_NUMBER * cell / ems)
    size = max(size, kit.floor_type)
    at = mark.at[0] * cell, mark.at[1] * cell
    ink: list[Figure | Run] = []
    if mark.backing:
        ink.append(Figure((polyline(patch(mark, face, size, at), True),), fill=mark.backing))
    x, drop = -ems * size * ALIGN[mark.align], face.cap_height * size / 2
    for font, text, width in runs(face, mark.text):
        start = turned((x, drop), mark.angle, at)
        ink.append(Run(start, text, font, size, mark.colour, mark.angle))
        x += width * size
    return tuple(ink)
