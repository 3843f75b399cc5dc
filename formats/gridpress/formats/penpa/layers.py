"""Penpa+ layers as marks. Whatever a layer draws becomes a mark, pictured well or not."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from gridpress.draw.pictures import tinted
from gridpress.draw.strokes import Finish, arc
from gridpress.formats.penpa import styles
from gridpress.formats.penpa.link import damaged
from gridpress.formats.penpa.numbering import Numbering, cage_outline, cells_around, steps
from gridpress.formats.penpa.numbers import number, small_number
from gridpress.formats.penpa.symbols import symbol
from gridpress.model.grid import cell_name
from gridpress.model.sheet import (
    DARK,
    ERASER,
    GREY,
    LIGHT,
    Colour,
    Depth,
    Fill,
    Line,
    Mark,
    Outline,
    Pen,
    Role,
    Shape,
    cell_at,
    centred_in,
)

MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
"""What JSON of the wrong shape raises on its way through a decoder."""

_UNDRAWN = ("command_redo", "command_undo", "command_replay", "killercages")


def marks_of(
    layers: dict[str, Any], board: Numbering, colours: dict[str, Any] | None = None
) -> tuple[list[Mark], list[str]]:
    """The marks of one set of layers, and a phrase for each fact in it that draws nothing."""
    marks: list[Mark] = []
    facts = []
    order = {name: place for place, name in enumerate(_DECODERS)}
    for name, content in sorted(layers.items(), key=lambda layer: order.get(layer[0], 0)):
        if not content or name in _UNDRAWN:
            continue
        if name not in _DECODERS:
            facts.append(f"the Penpa+ layer '{name[:30]}'")
            continue
        chosen = (colours or {}).get(name) or {}
        chosen = {str(key): css for key, css in _keyed(chosen)}
        for key, value in _keyed(content):
            item = (key, value) if isinstance(content, dict) else value
            try:
                marks += _DECODERS[name](item, board, chosen.get(str(key)))
            except MALFORMED:
                raise damaged(f"its '{name}' layer holds {str(item)[:40]!r}") from None
    return _with_cages(marks, layers.get("killercages") or [], board, facts), facts


def _keyed(layer: Any) -> Iterable[tuple[Any, Any]]:
    return layer.items() if isinstance(layer, dict) else enumerate(layer)


def _with_cages(marks: list[Mark], cages: Any, board: Numbering, facts: list[str]) -> list[Mark]:
    """Puts one Outline in place of the strokes of each listed cage."""
    strokes = {m.points: m for m in marks if isinstance(m, Line) and m.role is Role.CAGE}
    outlines, used = [], set[Mark]()
    for cage in filter(None, cages):
        cells = tuple(sorted(map(board.cell, cage)))
        outline = sorted(cage_outline(cells))
        if all(stroke in strokes for stroke in outline):
            outlines.append(Outline(cells=cells, pen=strokes[outline[0]].pen or Pen()))
            used.update(strokes[stroke] for stroke in outline)
        else:
            facts.append(f"a cage without its outline at {cell_name(cells[0])}")
    return [*(mark for mark in marks if mark not in used), *outlines]


def _surface(item: Any, board: Numbering, css: Any) -> Iterator[Mark]:
    """A cell of several colours is filled with the first, under a wedge of each of the others."""
    index, codes = item
    codes, chosen = (value if isinstance(value, list) else [value] for value in (codes, css))
    colours = [
        colour_of(dict(enumerate(chosen)).get(place)) or styles.SURFACES.get(code, GREY)
        for place, code in enumerate(codes[:24])
        if code
    ]
    cells, (x, y) = (board.cell(index),), board.point(index)
    yield from (Fill(cells=cells, colour=colour) for colour in colours[:1])
    for place, colour in enumerate(colours[1:], 1):
        start, end = (135 + 360 * turn // len(colours) for turn in (place, place + 1))
        rays = ((a, b, 2 * max(abs(a), abs(b))) for a, b in arc(1, start, end))
        rim = ((round(x + a / far, 3), round(y + b / far, 3)) for a, b, far in rays)
        points = ((x, y), *rim, (x, y))
        yield Line(
            role=Role.SHADING, layer=Depth.FILL, cells=cells, points=points, pen=None, fill=colour
        )


def _inked(pen: Pen, css: Any) -> Pen:
    return replace(pen, colour=colour_of(css) or pen.colour)


def _stroke(item: Any, board: Numbering, css: Any) -> Iterator[Mark]:
    key, style = item
    ends = sorted(map(board.point, key.split(",")))
    if style == styles.CROSS:
        yield Shape(
            cells=cells_around(ends[0]),
            at=ends[0],
            form="cross",
            width=0.2,
            height=0.2,
            pen=_inked(Pen(styles.GREEN), css),
        )
        return
    pen = _inked(styles.PENS.get(style) or styles.CAGE_PENS.get(style, Pen()), css)
    for a, b in steps(*ends):
        beside = cells_around(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
        if centred_in(a) and centred_in(b):
            yield Line(cells=(cell_at(a), cell_at(b)), points=(a, b), pen=pen)
        elif all(v % 1 == 0 for v in a + b) and (a[0] == b[0] or a[1] == b[1]):
            yield Line(role=Role.WALL, layer=Depth.WALL, cells=beside, points=(a, b), pen=pen)
        else:
            yield Line(role=Role.SYMBOL, layer=Depth.WALL, cells=beside, points=(a, b), pen=pen)


def _erased(item: Any, board: Numbering, _: Any) -> Iterator[Mark]:
    for mark in _stroke((item[0], None), board, None):
        assert isinstance(mark, Line)
        yield replace(mark, role=Role.SYMBOL, layer=Depth.GRID, pen=ERASER)


def _cage(item: Any, board: Numbering, css: Any) -> Iterator[Mark]:
    key, style = item
    a, b = sorted(map(board.point, key.split(",")))
    pen = _inked(styles.CAGE_PENS.get(style % 100, Pen()), css)
    yield Line(role=Role.CAGE, layer=Depth.WALL, cells=(cell_at(a),), points=(a, b), pen=pen)


def _path(path: styles.PathStyle, item: Any, board: Numbering, css: Any) -> Iterator[Mark]:
    points = tuple(map(board.point, item or ()))
    if not points:  # deleted ones stay behind as empty lists
        return
    cells = tuple(map(cell_at, points))
    points += points[:1] if path.fill else ()
    colour = colour_of(css)
    pen, fill = tinted(Finish(path.pen, path.fill), colour)
    layer = Depth.WALL if fill else Depth.UNDER
    yield Line(
        role=path.role, layer=layer, cells=cells, points=points, pen=pen, head=path.head, fill=fill
    )
    if path.bulb:
        pen, fill = tinted(Finish(*path.bulb), colour)
        yield Shape(
            role=path.role,
            layer=Depth.UNDER,
            cells=cells[:1],
            at=points[0],
            width=styles.BULB,
            height=styles.BULB,
            pen=pen,
            fill=fill,
        )


# In the order in which the app paints them.
_DECODERS: dict[str, Callable[[Any, Numbering, Any], Iterator[Mark]]] = {
    "surface": _surface,
    "number": lambda item, board, _: number(item, board),
    "symbol": lambda item, board, css: symbol(item, board, colour_of(css)),
    "numberS": lambda item, board, _: small_number(item, board),
    **{name: partial(_path, path) for name, path in styles.PATHS.items()},
    **dict.fromkeys(("wall", "line", "freeline", "lineE", "freelineE"), _stroke),
    "cage": _cage,
    "deletelineE": _erased,
}


# The app stores its own greys as custom colours too. We print those in our greys.
_GREYS = {"#444444": DARK, "#999999": GREY, "#b3b3b3": GREY, "#cccccc": LIGHT}
_CALL = re.compile(r"rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})(?:,([01]?\.\d+|[01]))?\)")


def colour_of(css: object) -> Colour | None:
    """As it shows on white paper. None leaves a mark the colour of its style, as in the app."""
    if not isinstance(css, str):
        return None
    if call := _CALL.fullmatch(css.replace(" ", "").lower()):
        parts, alpha = [min(int(part), 255) for part in call.groups()[:3]], float(call[4] or 1)
    else:
        from PIL.ImageColor import getrgb

        try:
            *parts, opacity = (*getrgb(css.strip()), 255)[:4]
        except ValueError:
            return None
        alpha = opacity / 255
    colour = "#" + bytes(round(255 - (255 - part) * min(alpha, 1)) for part in parts).hex()
    return _GREYS.get(colour, colour)
