"""Marks and grid lines as SudokuPad draws them.

`data-role`, `data-form` and `data-picture` name what an item is. The site ignores them, and they
hold no clue that is not drawn.
"""

from collections.abc import Iterator

from gridpress.draw.borders import loops
from gridpress.draw.pictures import named
from gridpress.draw.plain import plain, spread_out
from gridpress.formats.sudoku_sites.data import Item
from gridpress.formats.sudokupad.paths import path_data
from gridpress.formats.sudokupad.units import FONT_EXTRA, PIXELS, THICKNESS
from gridpress.model.grid import Grid, cell_names
from gridpress.model.sheet import (
    BLACK,
    GREY,
    WHITE,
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
    Text,
    Weight,
    centre,
)

Placed = tuple[str, Item]
"""An item, after the key of the list that it belongs in."""

_TARGETS = {Depth.FILL: "underlay", Depth.UNDER: "arrows"}
_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}


def items_of(mark: Mark) -> Iterator[Placed]:
    # A clue's arrow stays a character, since as a polygon it could not be read back.
    clue = mark if isinstance(mark, Text) and mark.clue and mark.spread else None
    # A clue that is a picture of several strokes is named on the first, to be read back as one.
    picture = mark if isinstance(mark, Shape) and mark.clue and named(mark.form) else None
    name = {"data-picture": _form(picture)} if picture else {}
    for part in spread_out(clue) if clue else plain([mark]):
        for key, item in _items(part):
            target = _TARGETS.get(part.layer, "overlay")
            yield key, {**item, "target": target, "data-role": str(mark.role), **name}
            name = {}


def _form(mark: Shape) -> str:
    return " ".join((mark.form, *map(str, (*mark.at, mark.width, mark.height, mark.angle))))


def ruling_items(grid: Grid, ruling: Ruling) -> list[Placed]:
    """What turns the site's plain grid into this one."""
    cells = [cell for cell in grid.cells if cell not in ruling.holes]
    paths: list[tuple[tuple[Point, ...], Pen]] = []
    if ruling.lines != "solid" or ruling.holes:
        across = [((0, y), (grid.cols, y)) for y in range(grid.rows + 1)]
        down = [((x, 0), (x, grid.rows)) for x in range(grid.cols + 1)]
        paths += [(ends, Pen(WHITE, Weight.MEDIUM)) for ends in across + down]
    if paths and ruling.lines != "none":
        pen = Pen(GREY, dash=(0.0625, 0.0625) if ruling.lines == "dashed" else ())
        sides = {((c, r + n), (c + 1, r + n)) for r, c in cells for n in (0, 1)}
        sides |= {((c + n, r), (c + n, r + 1)) for r, c in cells for n in (0, 1)}
        paths += [(ends, pen) for ends in sorted(sides)]
    if ruling.frame:
        paths += [((*loop, loop[0]), Pen(width=Weight.HEAVY)) for loop in loops(cells)]
    found = [
        ("lines", {"wayPoints": [*map(_pair, points)], **_stroke(pen), "target": "cell-grids"})
        for points, pen in paths
    ]
    corners = sorted({(c + a, r + b) for r, c in cells for a in (0, 1) for b in (0, 1)})
    for at in corners if ruling.dots else ():
        found += _items(Shape(at=at, width=0.14, height=0.14, pen=None, fill=BLACK))
    return found


def _items(mark: Mark) -> Iterator[Placed]:
    if isinstance(mark, Fill):
        for cell in mark.cells:
            box = {"center": _pair(centre(cell)), "width": 1, "height": 1}
            yield "underlays", {**box, "backgroundColor": f"{mark.colour}ff"}
    elif isinstance(mark, Text):
        yield "overlays", _text(mark)
    elif isinstance(mark, Outline):
        form = f"outline {cell_names(mark.cells)}"
        yield "lines", {"d": path_data(mark), **_stroke(mark.pen), "data-form": form}
    elif isinstance(mark, Line):
        points = [*map(_pair, mark.points)]
        item = {"wayPoints": points, **_stroke(mark.pen), **_fill("fill", mark.fill)}
        if mark.head and mark.role is Role.ARROW:
            points[0] = _pair(_clear_of_ring(*mark.points[:2]))
        yield ("arrows", {**item, "headLength": mark.head}) if mark.head else ("lines", item)
    elif isinstance(mark, Shape):
        yield _shape(mark)


def _clear_of_ring(start: Point, towards: Point) -> Point:
    """The site paints arrows last, so one that began in the middle of its ring would show there."""
    (x, y), (to_x, to_y) = start, towards
    share = 0.4 / max(abs(complex(to_x - x, to_y - y)), 0.4)
    return (x + (to_x - x) * share, y + (to_y - y) * share) if x % 1 == y % 1 == 0.5 else start


def _shape(mark: Shape) -> Placed:
    if mark.form not in ("circle", "pill", "square"):
        paint = {**_stroke(mark.pen), **_fill("fill", mark.fill)}
        return "lines", {"d": path_data(mark), **paint, "data-form": _form(mark)}
    item: Item = {"center": _pair(mark.at), "width": mark.width, "height": mark.height}
    item |= {"rounded": mark.form != "square", **_fill("backgroundColor", mark.fill)}
    if mark.pen:
        item |= _stroke(mark.pen, "borderColor")
    return "overlays", item | ({"angle": mark.angle} if mark.angle else {})


def _text(mark: Text) -> Item:
    item: Item = {"center": _pair(mark.at), "width": 0, "height": 0, "text": mark.text}
    item |= {"fontSize": round(mark.size * PIXELS - FONT_EXTRA, 3), "color": mark.colour}
    item |= {"stroke": mark.backing or "none", "stroke-width": 4 if mark.backing else 0}
    item |= {"text-anchor": _ANCHORS[mark.align]} if mark.align != "centre" else {}
    item |= {"font-weight": "bold"} if mark.bold else {}
    return item | ({"angle": mark.angle} if mark.angle else {})


def _stroke(pen: Pen | None, key: str = "color") -> Item:
    if pen is None:
        return {key: "none", "thickness": 0}
    pixels = THICKNESS[pen.width] if isinstance(pen.width, Weight) else pen.width * PIXELS
    item: Item = {key: pen.colour, "thickness": round(pixels, 3)}
    if pen.dash:
        item["stroke-dasharray"] = " ".join(f"{length * PIXELS:.3f}" for length in pen.dash)
        item["stroke-linecap"] = "butt" if pen.dash[0] else "round"
    return item


def _fill(key: str, colour: str | None) -> Item:
    return {key: f"{colour}ff"} if colour else {}  # without an opacity, the site halves it


def _pair(point: Point) -> list[float]:
    return [round(point[1], 4), round(point[0], 4)]
