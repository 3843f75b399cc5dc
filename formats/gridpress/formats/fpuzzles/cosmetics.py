"""Cosmetics as marks. They carry no rule, but most stand for one that only the prose gives."""

import re
from collections.abc import Callable, Iterator
from math import isfinite

from gridpress.formats.fpuzzles.fields import cells_of
from gridpress.formats.fpuzzles.table import KEYS
from gridpress.formats.sudoku_sites.colours import colour_of, is_sheer
from gridpress.formats.sudoku_sites.data import Gathered, Item, absent, inside, items, listed, shown
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name
from gridpress.model.sheet import (
    BLACK,
    GREY,
    WHITE,
    Depth,
    Line,
    Mark,
    Outline,
    Pen,
    Role,
    Shape,
    Text,
    centre,
    middle,
)

LINE_UNIT = 0.5  # in cells, of a line's `width`
TEXT_UNIT = 0.8  # in cells, of a text's `size`
_TAG = re.compile(r"fromConstraint|fromRangskSolver|is\w+Constraint")


def read_cosmetics(data: Item, found: Gathered) -> None:
    added = {key.rule for key in KEYS.values() if key.look}
    twins = [{*(c.origin or c.cells)} for c in found.clues if added.intersection(c.rules)]
    covered = set().union(*twins)

    def repeats(mark: Mark) -> bool:
        cells = set(mark.cells)
        return cells in twins if isinstance(mark, Line) else cells <= covered

    for name, read in COSMETICS.items():
        with inside(name):
            for item in items(data.get(name)):
                tagged = any(_TAG.fullmatch(field) and held for field, held in item.items())
                # A tag alone is not enough: without its key, the cosmetic is all that there is.
                marks = [mark for mark in read(item) if not (tagged and repeats(mark))]
                found.marks += marks
                if name == "cage" and not marks and not tagged:
                    first = min(cells_of(item["cells"]))
                    found.unknown.append(f"the invisible cage at {cell_name(first)}")


def _measure(item: Item, field: str, usual: float, least: float = 0, most: float = 50) -> float:
    try:
        measure = usual if absent(item.get(field)) else float(item[field])
    except (TypeError, ValueError, OverflowError):
        measure = float("nan")
    if not (isfinite(measure) and least <= measure <= most):
        raise InputError(f"the {field} {shown(item[field])} is not a number from {least} to {most}")
    return measure


def _angle(item: Item) -> float:
    return _measure(item, "angle", 0, -3600, 3600) % 360


def _words(item: Item) -> str:
    return "" if absent(item.get("value")) else str(item["value"]).strip()


def _line(item: Item) -> Iterator[Mark]:
    colour = colour_of(item.get("outlineC"), GREY) or WHITE
    pen = Pen(colour, _measure(item, "width", 0.25) * LINE_UNIT)
    for path in map(cells_of, listed(item.get("lines"))):
        if path[1:]:
            yield Line(points=tuple(map(centre, path)), cells=path, pen=pen)


def _label(item: Item, size: float) -> Iterator[Mark]:
    if (cells := cells_of(item.get("cells"))) and (text := _words(item)):
        ink = colour_of(item.get("fontC"), BLACK) or WHITE
        at, angle = middle(cells), _angle(item)
        yield Text(at=at, cells=cells, text=text, size=round(size, 4), colour=ink, angle=angle)


def _text(item: Item) -> Iterator[Mark]:
    return _label(item, _measure(item, "size", 0.5) * TEXT_UNIT)


def _shape(form: str) -> Callable[[Item], Iterator[Mark]]:
    def read(item: Item) -> Iterator[Mark]:
        width, height = _measure(item, "width", 0.5), _measure(item, "height", 0.5)
        if cells := cells_of(item.get("cells")):
            edge = colour_of(item.get("outlineC"), BLACK)
            fill = colour_of(item.get("baseC"), WHITE)
            yield Shape(
                # Our inks are opaque, so a see-through shape goes below what it must not hide.
                layer=Depth.FILL if fill and is_sheer(item.get("baseC")) else Depth.OVER,
                at=middle(cells),
                cells=cells,
                form=form,
                width=width,
                height=height,
                pen=Pen(edge) if edge else None,
                fill=fill,
                angle=_angle(item),
            )
        yield from _label(item, min(width, height, 1) * TEXT_UNIT)

    return read


def _cage(item: Item) -> Iterator[Mark]:
    cells = tuple(sorted(set(cells_of(item.get("cells")))))
    if cells and (colour := colour_of(item.get("outlineC"), BLACK)):
        yield Outline(cells=cells, pen=Pen(colour, dash=Outline().pen.dash))
    if cells and (text := _words(item)):
        row, col = cells[0]
        yield Text(
            role=Role.CORNER_TEXT,
            at=(col + 0.07, row + 0.18),
            cells=cells[:1],
            text=text,
            size=0.28,
            colour=colour_of(item.get("fontC"), BLACK) or WHITE,
            align="left",
            backing=WHITE,
        )


COSMETICS = {
    "line": _line,
    "rectangle": _shape("square"),
    "circle": _shape("circle"),
    "cage": _cage,
    "text": _text,
}
