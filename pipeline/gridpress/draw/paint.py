"""Paints a Sheet into a Box at a given cell size. Line weights stay in points as the cells vary."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees, dist

from gridpress.draw.borders import loops, rulings, without
from gridpress.draw.box import Box, Contour, Figure, Run, Stroke, polyline
from gridpress.draw.fonts import Face, runs
from gridpress.draw.plain import CAGE_INSET, plain
from gridpress.draw.shapes import outline, turned
from gridpress.model.grid import Grid
from gridpress.model.sheet import (
    BLACK,
    ERASER,
    Colour,
    Fill,
    Layer,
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
)

_BAND = 0.8  # a line as wide as this covers its cells, and so has square ends
_WIDEST_NUMBER = 0.84  # of a cell
_LARGEST_TYPE = 0.8  # of a cell: how far the floor on type sizes may enlarge text
# Cells too small to write in would fill with ink, so there the weights do give way.
_HEAVIEST = {Weight.FINE: 0.075, Weight.MEDIUM: 0.14, Weight.HEAVY: 0.22}
_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}


@dataclass(frozen=True, eq=False)
class Kit:
    """What a template gives the painter. Sizes are in points."""

    regular: Face
    bold: Face
    weights: Mapping[Weight, float]
    ruling: Colour
    least_type: float  # gives way in cells too small for it
    floor_line: float = 0  # a printer's floors, which never give way
    floor_type: float = 0
    captions: tuple[tuple[str, str], ...] = ()  # our words in clues, such as "Mines", and theirs


@dataclass(frozen=True, slots=True)
class Extent:
    """How far a drawing reaches, in cells."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


def extent(sheets: Sequence[Sheet], kit: Kit) -> Extent:
    """The rectangle that holds any of these sheets, with the marks in their margins."""
    points: list[Point] = [(0, 0)]
    for sheet in sheets:
        points.append((sheet.grid.cols, sheet.grid.rows))
        for mark in plain(sheet.marks):
            points.extend(_reach(mark, kit))
    xs, ys = zip(*points, strict=True)
    return Extent(min(xs), min(ys), max(xs), max(ys))


def _reach(mark: Mark, kit: Kit) -> Iterable[Point]:
    match mark:
        case Text():
            mark = _worded(mark, kit)
            return _patch(mark, kit.bold if mark.bold else kit.regular, mark.size, mark.at)
        case Shape():
            x, y = mark.width / 2, mark.height / 2
            return [turned((a, b), mark.angle, mark.at) for a in (-x, x) for b in (-y, y)]
        case Line():
            band = mark.pen.width if mark.pen and not isinstance(mark.pen.width, Weight) else 0
            pad = (band + mark.head) / 2
            return [(x + d, y + d) for x, y in mark.points for d in (-pad, pad)]
    return [(c + d, r + d) for r, c in mark.cells for d in (0, 1)]


def _patch(mark: Text, face: Face, size: float, at: Point) -> list[Point]:
    """The corners of a rectangle a little larger than the text."""
    width, pad = face.width(mark.text) * size, size * 0.08
    left, y = -width * _ALIGN[mark.align], face.cap_height * size / 2 + pad
    corners = (left - pad, -y), (left + width + pad, -y), (left + width + pad, y), (left - pad, y)
    return [turned(corner, mark.angle, at) for corner in corners]


def paint(sheet: Sheet, cell: float, kit: Kit, within: Extent | None = None) -> Box:
    """The sheet with cells of `cell` points. The box is `within`, by default the sheet's extent."""
    within = within or extent([sheet], kit)
    gaps = frozenset(filter(None, map(_gap, sheet.marks)))
    marks = plain(mark for mark in sheet.marks if not _gap(mark))
    ink: list[Figure | Run] = []
    for mark in (mark for mark in marks if mark.layer < Layer.GRID):
        ink.extend(_mark(mark, cell, kit))
    ink.extend(_ruling(sheet.grid, sheet.ruling, gaps, cell, kit))
    for mark in (mark for mark in marks if mark.layer >= Layer.GRID):
        ink.extend(_mark(mark, cell, kit))
    board = Box(sheet.grid.cols * cell, sheet.grid.rows * cell, tuple(ink))
    place = (-within.left * cell, -within.top * cell, board)
    return Box(within.width * cell, within.height * cell, parts=(place,))


def _gap(mark: Mark) -> tuple[Point, ...]:
    """The cell side that a mark takes out of the ruling, if it does."""
    if not (isinstance(mark, Line) and mark.layer is Layer.GRID and mark.pen == ERASER):
        return ()
    side = len(mark.points) == 2 and dist(*mark.points) == 1
    on_grid = all(value % 1 == 0 for point in mark.points for value in point)
    return tuple(sorted(mark.points)) if side and on_grid else ()


def _path(points: Iterable[Point], cell: float, closed: bool = False) -> Contour:
    return polyline([(x * cell, y * cell) for x, y in points], closed)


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


def _mark(mark: Mark, cell: float, kit: Kit) -> Iterator[Figure | Run]:
    match mark:
        case Text():
            yield from _text(mark, cell, kit)
        case Line() if mark.points:
            yield from _line(mark, cell, kit)
        case Fill():
            border = tuple(_path(loop, cell, True) for loop in loops(mark.cells))
            yield Figure(border, fill=mark.colour)
        case Outline():
            border = tuple(_path(loop, cell, True) for loop in loops(mark.cells, CAGE_INSET))
            yield Figure(border, _stroke(mark.pen, cell, kit, "square"))
        case Shape():
            at = mark.at[0] * cell, mark.at[1] * cell
            form = outline(mark.form, at, mark.width * cell, mark.height * cell, mark.angle)
            yield Figure(form, _stroke(mark.pen, cell, kit), mark.fill)


def _line(mark: Line, cell: float, kit: Kit) -> Iterator[Figure]:
    points = mark.points
    closed = len(points) > 2 and points[0] == points[-1]
    band = mark.role is Role.SYMBOL and mark.pen and mark.pen.width == _BAND
    stroke = _stroke(mark.pen, cell, kit, "square" if band or mark.role is Role.WALL else "round")
    # A lone point is a line of no length, which its cap makes a dot.
    path = points[:-1] if closed else points * 2 if len(points) == 1 else points
    yield Figure((_path(path, cell, closed),), stroke, mark.fill)
    x, y = tip = points[-1]
    before = next((point for point in reversed(points) if point != tip), None)
    if mark.head and stroke and before:
        back = degrees(atan2(before[1] - y, before[0] - x))
        left, right = (turned((mark.head, 0), back + side, tip) for side in (-30, 30))
        yield Figure((_path((left, tip, right), cell),), replace(stroke, dash=(), cap="round"))


def _worded(mark: Text, kit: Kit) -> Text:
    for ours, theirs in kit.captions if mark.clue else ():
        if mark.text.startswith(f"{ours}:"):
            return replace(mark, text=theirs + mark.text.removeprefix(ours))
    return mark


def _text(mark: Text, cell: float, kit: Kit) -> Iterator[Figure | Run]:
    mark = _worded(mark, kit)
    face = kit.bold if mark.bold else kit.regular
    size = max(mark.size * cell, min(kit.least_type, _LARGEST_TYPE * cell))
    ems = face.width(mark.text)
    if mark.role is Role.NUMBER and 1 < len(mark.text) <= 4 and mark.text.isdecimal():
        size = min(size, _WIDEST_NUMBER * cell / ems)
    size = max(size, kit.floor_type)
    at = mark.at[0] * cell, mark.at[1] * cell
    if mark.backing:
        yield Figure((polyline(_patch(mark, face, size, at), True),), fill=mark.backing)
    x, drop = -ems * size * _ALIGN[mark.align], face.cap_height * size / 2
    for font, text, width in runs(face, mark.text):
        yield Run(turned((x, drop), mark.angle, at), text, font, size, mark.colour, mark.angle)
        x += width * size
