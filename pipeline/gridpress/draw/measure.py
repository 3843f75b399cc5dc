"""What a template gives the painter, and how far a sheet's marks reach."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from gridpress.draw.extent import Extent
from gridpress.draw.fonts import Face
from gridpress.draw.plain import plain
from gridpress.draw.shapes import turned
from gridpress.model.grid import Grid
from gridpress.model.sheet import Colour, Line, Mark, Point, Shape, Sheet, Text, Weight

LARGEST_TYPE = 0.8  # of a cell: how far the floor on type sizes may enlarge text
ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}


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
    captions: tuple[tuple[str, str], ...] = ()  # the keys of our words in clues, with their text


def extent(sheets: Sequence[Sheet], kit: Kit) -> Extent:
    """The rectangle that holds any of these sheets, with the marks in their margins."""
    return Extent.around([reach(sheet.grid, plain(sheet.marks), kit) for sheet in sheets])


def reach(grid: Grid, marks: Iterable[Mark], kit: Kit) -> Extent:
    """The same for one grid, and marks that are plain already."""
    cols, rows = grid.cols, grid.rows
    points: list[Point] = [(0, 0), (cols, rows)]
    for mark in marks:
        if isinstance(mark, Text) and len(mark.text) == 1 and mark.size <= LARGEST_TYPE:
            x, y = mark.at
            if mark.align == "centre" and 0.5 <= x <= cols - 0.5 and 0.5 <= y <= rows - 0.5:
                continue  # most marks are digits in cells, and not worth measuring
        points += _reach(mark, kit)
    xs, ys = zip(*points, strict=True)
    return Extent(min(xs), min(ys), max(xs), max(ys))


def _reach(mark: Mark, kit: Kit) -> Iterable[Point]:
    match mark:
        case Text():
            mark = worded(mark, kit)
            return patch(mark, kit.bold if mark.bold else kit.regular, mark.size, mark.at)
        case Shape():
            x, y = mark.width / 2, mark.height / 2
            return [turned((a, b), mark.angle, mark.at) for a in (-x, x) for b in (-y, y)]
        case Line():
            band = mark.pen.width if mark.pen and not isinstance(mark.pen.width, Weight) else 0
            pad = (band + mark.head) / 2
            return [(x + d, y + d) for x, y in mark.points for d in (-pad, pad)]
    return [(c + d, r + d) for r, c in mark.cells for d in (0, 1)]


def patch(mark: Text, face: Face, size: float, at: Point) -> list[Point]:
    """The corners of a rectangle a little larger than the text."""
    width, pad = face.width(mark.text) * size, size * 0.08
    left, y = -width * ALIGN[mark.align], face.cap_height * size / 2 + pad
    corners = (left - pad, -y), (left + width + pad, -y), (left + width + pad, y), (left - pad, y)
    return [turned(corner, mark.angle, at) for corner in corners]


def worded(mark: Text, kit: Kit) -> Text:
    return replace(mark, text=mark.message.said(dict(kit.captions))) if mark.message else mark
