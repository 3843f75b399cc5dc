"""Marks and clues written as cosmetics, which stand only on centres, edges and corners."""

from collections.abc import Iterator, Sequence
from math import floor

from gridpress.formats.fpuzzles.cosmetics import LINE_UNIT, TEXT_UNIT
from gridpress.formats.fpuzzles.fields import names_of
from gridpress.formats.fpuzzles.table import Look
from gridpress.formats.sudoku_sites.colours import sheer
from gridpress.formats.sudoku_sites.data import Item
from gridpress.model.clue import Clue
from gridpress.model.grid import Cells
from gridpress.model.sheet import (
    BLACK,
    WHITE,
    Colour,
    Depth,
    Line,
    Mark,
    Outline,
    Point,
    Role,
    Shape,
    Text,
    Weight,
    centred_in,
    middle,
)

Cosmetic = tuple[str, Item]

_SHAPES = {"circle": "circle", "square": "rectangle"}
_WIDTHS = {Weight.FINE: 0.025, Weight.MEDIUM: 0.05, Weight.HEAVY: 0.08}  # in cells


def of_clue(clue: Clue, look: Look, below: int = 0) -> Iterator[Cosmetic]:
    """`below` lines of other rules lie under this one, and must still show."""
    cells = names_of(clue.cells)
    if clue.origin:
        text = "?" if clue.value is None else str(clue.value)
        margin = names_of(clue.origin)
        yield "text", {"cells": margin, "value": text, "fontC": look.colour, "size": 0.7}
    elif not cells[1:]:
        yield "cage", {"cells": cells, "outlineC": look.colour, "fontC": look.colour}
    else:
        yield "line", {"lines": [cells], "outlineC": look.colour, "width": 0.3 / 2**below}
        if clue.value is not None:
            inks = {"baseC": _ink(WHITE), "outlineC": look.colour, "fontC": _ink(BLACK)}
            disc = {"cells": cells[:2], "width": 0.45, "height": 0.45}
            yield "circle", {**disc, **inks, "value": str(clue.value)}
    bulb, diamond = look.ends == "bulb", look.ends == "diamonds"
    size = 0.55 if diamond else 0.8
    style = {"baseC": look.colour if bulb else _ink(WHITE), "outlineC": look.colour}
    for end in (cells[:1] if bulb else [cells[0], cells[-1]]) if look.ends else ():
        item = {"cells": [end], **style, "width": size, "height": size}
        yield ("rectangle", item | {"angle": 45}) if diamond else ("circle", item)


def of_marks(marks: Sequence[Mark]) -> Iterator[Cosmetic | None]:
    """None for each mark that no cosmetic can draw."""
    labels = {m.cells: m for m in marks if isinstance(m, Text) and m.role is Role.CORNER_TEXT}
    used = set()
    for mark in marks:
        if isinstance(mark, Outline) and mark.cells:
            item = {"cells": names_of(mark.cells), "outlineC": _ink(mark.pen.colour)}
            if label := labels.pop((min(mark.cells),), None):
                item |= {"value": label.text, "fontC": _ink(label.colour)}
                used.add(label)
            yield "cage", item
    for mark in marks:
        if not isinstance(mark, Outline) and mark not in used:
            yield _cosmetic(mark)


def _cosmetic(mark: Mark) -> Cosmetic | None:
    if isinstance(mark, Line) and mark.pen and not mark.head and not mark.fill:
        path = [cell for cell in map(centred_in, mark.points) if cell and min(cell) >= -1]
        if len(path) == len(mark.points):
            width = mark.pen.width
            width = (_WIDTHS[width] if isinstance(width, Weight) else width) / LINE_UNIT
            colour = _ink(mark.pen.colour)
            return "line", {"lines": [names_of(path)], "outlineC": colour, "width": width}
    if not isinstance(mark, Text | Shape):
        return None
    fits = mark.cells and middle(mark.cells) == mark.at
    cells = mark.cells if fits else _around(mark.at)
    item: Item = {"cells": names_of(cells)} | ({"angle": mark.angle} if mark.angle else {})
    if min(map(min, cells)) < -1:
        return None
    if isinstance(mark, Text):
        item |= {"value": mark.text, "fontC": _ink(mark.colour)}
        if mark.role is Role.CORNER_TEXT:
            return "cage", item | {"cells": names_of(mark.cells), "outlineC": _ink(None)}
        return "text", item | {"size": round(mark.size / TEXT_UNIT, 4)}
    base = sheer(mark.fill) if mark.fill and mark.layer < Depth.GRID else _ink(mark.fill)
    item |= {"baseC": base, "outlineC": _ink(mark.pen.colour if mark.pen else None)}
    item |= {"width": mark.width, "height": mark.height}
    if mark.form == "diamond" and mark.width == mark.height:
        side = round(mark.width / 2**0.5, 3)
        return "rectangle", item | {"width": side, "height": side, "angle": mark.angle + 45}
    return (_SHAPES[mark.form], item) if mark.form in _SHAPES else None


def _around(point: Point) -> Cells:
    """The one, two or four cells whose middle is nearest."""
    cols, rows = (sorted({floor(along - 0.2), floor(along + 0.2)}) for along in point)
    return tuple((row, col) for row in rows for col in cols)


def _ink(colour: Colour | None) -> str:
    return colour.upper() if colour else "#FFFFFF00"
