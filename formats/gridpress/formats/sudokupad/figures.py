"""SudokuPad's lines, arrows, underlays and overlays as marks, in the order of painting."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from gridpress.formats.sudoku_sites.data import Gathered, Item, inside, items, listed, shown
from gridpress.formats.sudokupad.paths import path_data, strokes_of
from gridpress.formats.sudokupad.units import (
    FONT_EXTRA,
    PIXELS,
    Origin,
    cells_near,
    ink,
    is_colour,
    is_on,
    measure,
    number,
    pen_of,
    words,
)
from gridpress.kinds.clues.lines import path_of
from gridpress.kinds.walls import sides_of
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid, parse_cell
from gridpress.model.sheet import (
    BLACK,
    WHITE,
    Depth,
    Fill,
    Line,
    Mark,
    Outline,
    Point,
    Role,
    Shape,
    Text,
    Weight,
    cell_at,
    centred_in,
)

KEYS = {
    "underlays": Depth.FILL,
    "lines": Depth.UNDER,
    "arrows": Depth.UNDER,
    "overlays": Depth.OVER,
}
_TARGETS = {
    **dict.fromkeys(("background", "underlay", "cell-colors"), Depth.FILL),
    **dict.fromkeys(("arrows", "cages", "cell-highlights"), Depth.UNDER),
    "cell-grids": Depth.WALL,
    "overlay": Depth.OVER,
}
_ALIGNS: dict[str, Literal["left", "right"]] = {"start": "left", "end": "right"}
_UNDRAWN = ("transform", "clip-path", "mask", "filter", "href", "style")
_COLOURS = ("color", "fill", "backgroundColor", "borderColor", "textColor")
_SOLID = ("#000000", "#ffffff", "#cfcfcf")  # other fills are half strength, unless they say


def read_figures(data: Item, origin: Origin, found: Gathered) -> set[Mark]:
    """Returns the marks whose role the link states, as ours do."""
    stated: set[Mark] = set()
    for key, usual in KEYS.items():
        with inside(key):
            for item in filter(None, items(data.get(key))):
                found.unknown += _undrawn(item, key)
                layer = _TARGETS.get(words(item.get("target")), usual)
                if key in ("lines", "arrows"):
                    marks = [*_lines(item, key == "arrows", layer, origin, found)]
                else:
                    marks = [*_shape_and_text(item, layer, origin)]
                if (role := words(item.get("data-role"))) in tuple(Role):
                    marks = [replace(mark, role=Role(role)) for mark in marks]
                    stated.update(marks)
                found.marks += marks
    return stated


def _undrawn(item: Item, key: str) -> Iterator[str]:
    for name in filter(item.get, _UNDRAWN):
        yield f"the '{name}' of one of the {key}, which is drawn without it"
    for name in (words(item.get(field)) for field in _COLOURS):
        if not is_colour(name):
            yield f"the colour {shown(name)}, which is drawn grey"


def _opacity(item: Item, part: str) -> float:
    return measure(item, "opacity", usual=1) * measure(item, f"{part}-opacity", usual=1)


def _lines(item: Item, arrow: bool, layer: Depth, origin: Origin, found: Gathered) -> list[Mark]:
    colour, sheer = ink(item.get("color", item.get("stroke")), _opacity(item, "stroke"))
    fill, sheer_fill = ink(item.get("fill"), _opacity(item, "fill"))
    pixels = measure(item, "stroke-width", "thickness", usual=1)
    pen = pen_of(item, colour, pixels)
    if not (pen or fill):
        return []
    # Our inks are opaque, so whatever is see-through goes below what it must not hide.
    layer = Depth.FILL if fill and sheer_fill else min(layer, Depth.UNDER) if sheer else layer
    strokes = [tuple(map(origin.point, listed(item.get("wayPoints"))))]
    if data := words(item.get("d")):
        if named := _named(words(item.get("data-form")), data, origin):
            if isinstance(named, Shape):
                return [replace(named, layer=layer, pen=pen, fill=fill)]
            if pen:
                return [replace(named, pen=pen)]
        try:
            strokes = strokes_of(data, origin)
        except InputError:
            found.unknown.append(f"the path {shown(data)}, which cannot be drawn")
    head = abs(measure(item, "headLength", usual=0.3)) if arrow else 0
    lines = (Line(points=s, pen=pen, fill=fill, head=head, layer=layer) for s in strokes if s[1:])
    return [_placed(line, found.grid, pixels) for line in lines]


def _named(form: str, data: str, origin: Origin) -> Shape | Outline | None:
    """What we called a path when we wrote it, if it is still that path."""
    name, *parts = form.split() or [""]
    mark: Shape | Outline | None = None
    with suppress(InputError):
        if name == "outline":
            mark = Outline(cells=tuple(map(parse_cell, parts)))
        elif len(parts) == 5:
            x, y, width, height, angle = (number(part, 3600) for part in parts)
            mark = Shape(at=(x, y), form=name, width=width, height=height, angle=angle)
            mark = replace(mark, cells=cells_near(mark.at))
        if mark and origin == Origin() and path_data(mark) == data:
            return mark
    return None


def _placed(line: Line, grid: Grid, pixels: float) -> Line:
    # Lines that hide the grid stop just short of the corners.
    wall = replace(line, points=tuple((_snapped(x), _snapped(y)) for x, y in line.points))
    if not (line.head or line.fill) and (sides := sides_of(wall)) and line.pen:
        pen = replace(line.pen, width=Weight.HEAVY) if 2.6 <= pixels < 6 else line.pen
        cells = tuple(sorted({cell for side in sides for cell in side}))
        return replace(wall, role=Role.WALL, cells=cells, pen=pen)
    if not line.fill and (path := path_of(line, grid)):
        return replace(line, cells=path, role=Role.ARROW if line.head else Role.LINE)
    cells = tuple(dict.fromkeys(map(cell_at, line.points)))
    return replace(line, cells=cells, role=Role.ARROW if line.head else Role.SYMBOL)


def _snapped(value: float) -> float:
    return round(value) if abs(value - round(value)) < 0.045 else value


def _shape_and_text(item: Item, layer: Depth, origin: Origin) -> Iterator[Mark]:
    at = origin.point(item.get("center"))
    width, height = (abs(measure(item, key, usual=1)) for key in ("width", "height"))
    angle = measure(item, "angle", most=3600) % 360
    back, edge = (words(item.get(key)).lower() for key in ("backgroundColor", "borderColor"))
    strength = 0.5 if len(back) in (4, 7) and back not in _SOLID else 1
    fill, sheer = ink(back, _opacity(item, "fill") * strength)
    border = None if edge == back else ink(edge, _opacity(item, "stroke"))[0]
    pen = pen_of(item, border, measure(item, "borderSize", "thickness", usual=2))
    texts = [*_texts(item, at, angle)]
    rounded = is_on(item.get("rounded"))
    left, top = round(at[0] - width / 2, 3), round(at[1] - height / 2, 3)
    whole = not (rounded or angle or any(n % 1 for n in (left, top, width, height)))
    if texts and fill == WHITE and not pen and max(width, height) < 0.6:
        texts = [replace(text, backing=WHITE) for text in texts]
    elif width and height and (pen or fill):
        layer = Depth.FILL if fill and sheer else layer
        if whole and fill and layer is Depth.FILL and (not pen or edge == "#cfcfcf"):
            block = Grid.of(int(height), int(width)).cells
            yield Fill(cells=tuple((r + int(top), c + int(left)) for r, c in block), colour=fill)
        else:
            soft = measure(item, "roundedRadius", usual=PIXELS) < min(width, height) * PIXELS / 3
            form = "square" if not rounded else "rounded-square" if soft else "circle"
            shape = Shape(at=at, form=form, width=width, height=height, pen=pen, fill=fill)
            yield replace(shape, layer=layer, cells=cells_near(at), angle=angle)
    yield from texts


def _texts(item: Item, at: Point, angle: float) -> Iterator[Text]:
    rows = words(item.get("text")).split("\n")
    size = round(abs(measure(item, "fontSize", usual=20, most=2000) + FONT_EXTRA) / PIXELS, 4)
    colour = ink(item.get("textColor") or item.get("color") or BLACK, _opacity(item, "fill"))[0]
    halo = ink(item.get("stroke"))[0] if measure(item, "stroke-width") >= 3 else None
    rise = 0.35 * size if item.get("dominant-baseline") == "alphabetic" else 0
    for index, row in enumerate(rows):
        point = at[0], round(at[1] - rise + index * 1.2 * size, 4)
        cells = cells_near(point)
        small = len(cells) == 1 and size < 0.45 and not centred_in(point)
        if row.strip() and colour and size:
            yield Text(
                role=Role.CORNER_TEXT if small else Role.NUMBER,
                at=point,
                cells=cells,
                text=row.strip(),
                size=size,
                colour=colour,
                bold=item.get("font-weight") == "bold",
                align=_ALIGNS.get(words(item.get("text-anchor", item.get("textAnchor"))), "centre"),
                angle=angle,
                backing=halo,
            )
