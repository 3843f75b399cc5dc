"""Penpa+ layers as marks. Whatever a layer draws becomes a mark, pictured well or not."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from gridpress.formats.penpa import styles
from gridpress.formats.penpa.board import Board, cage_outline, cells_around, steps
from gridpress.formats.penpa.link import damaged
from gridpress.model.grid import cell_name
from gridpress.model.sheet import (
    BLACK,
    GREY,
    WHITE,
    Fill,
    Layer,
    Line,
    Mark,
    Outline,
    Pen,
    Point,
    Role,
    Shape,
    Text,
    cell_at,
    centred_in,
)

MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
"""What JSON of the wrong shape raises on its way through a decoder."""

_UNDRAWN = ("command_redo", "command_undo", "command_replay", "killercages")
_PICTURED = {symbol: form for form, symbol in styles.PICTURES.items()}


def marks_of(layers: dict[str, Any], board: Board) -> tuple[list[Mark], list[str]]:
    """The marks of one set of layers, and a phrase for each fact in it that draws nothing."""
    marks: list[Mark] = []
    facts = []
    for name, content in layers.items():
        if not content or name in _UNDRAWN:
            continue
        if name not in _DECODERS:
            facts.append(f"the Penpa+ layer '{name[:30]}'")
            continue
        for item in content.items() if isinstance(content, dict) else content:
            try:
                marks += _DECODERS[name](item, board)
            except MALFORMED:
                raise damaged(f"its '{name}' layer holds {str(item)[:40]!r}") from None
    return _with_cages(marks, layers.get("killercages") or [], board, facts), facts


def _with_cages(marks: list[Mark], cages: Any, board: Board, facts: list[str]) -> list[Mark]:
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


def _surface(item: Any, board: Board) -> Iterator[Mark]:
    index, codes = item
    for code in filter(None, codes if isinstance(codes, list) else [codes]):
        yield Fill(cells=(board.cell(index),), colour=styles.SURFACES.get(code, GREY))


def _text(at: Point, text: object, style: int, size: float, role: Role) -> Iterator[Text]:
    if words := str(text).strip():
        yield Text(
            role=role,
            cells=cells_around(at),
            at=at,
            text=words,
            size=size,
            colour=styles.INKS.get(style, BLACK),
            backing=WHITE if style == styles.PATCHED else None,
        )


def _number(item: Any, board: Board) -> Iterator[Mark]:
    index, (text, style, kind, *_) = item
    at, kind = board.point(index), str(kind)
    if style in styles.DISCS:
        fill = styles.DISCS[style]
        yield Shape(cells=cells_around(at), at=at, width=0.86, height=0.86, fill=fill)
    role, size = Role.NUMBER, styles.TEXT_SIZES.get(kind, styles.TEXT_SIZES["10"])
    if isinstance(text, list):  # candidates
        text = "".join(str(digit) for digit, on in enumerate(text, 1) if on)
        role, size = Role.CORNER_TEXT, styles.CORNER_SIZE
    elif kind == "2":
        text = re.sub(r"_([0-7])$", lambda way: styles.TEXT_ARROWS[way[1]], str(text))
    elif kind == "4":  # one clue to a character, so 12 is not twelve
        text = " ".join(str(text))
    elif kind in ("5", "6") and centred_in(at):  # pencil marks are not givens
        role = Role.CORNER_TEXT
    for mark in _text(at, text, style, size, role):
        yield replace(mark, at=(at[0] - 0.2, at[1]), align="left") if kind == "8" else mark


def _small_number(item: Any, board: Board) -> Iterator[Mark]:
    index, (text, style, *_) = item
    return _text(board.point(index), text, style, styles.CORNER_SIZE, Role.CORNER_TEXT)


def _symbol(item: Any, board: Board) -> Iterator[Mark]:
    index, (variant, name, depth, *_) = item
    at = board.point(index)
    layer = Layer.UNDER if depth == 1 else Layer.OVER
    shape = partial(Shape, layer=layer, cells=cells_around(at), at=at)
    if isinstance(variant, list):  # a flag for each part of the symbol
        if any(variant):
            yield shape(form=f"{name} {variant}", width=0.8, height=0.8)
    elif name in styles.SYMBOLS and variant in styles.FINISHES:
        (form, width), (pen, fill) = styles.SYMBOLS[name], styles.FINISHES[variant]
        yield shape(form=form, width=width, height=width, pen=pen, fill=fill)
    elif name in styles.ARROWS and variant in range(1, 9):
        angle = board.angle(135 + 45 * variant)
        yield shape(form="arrow", width=0.6, height=0.4, fill=BLACK, angle=angle)
    elif (name, variant) in _PICTURED:
        yield shape(form=_PICTURED[name, variant], width=0.74, height=0.74, pen=None, fill=BLACK)
    elif variant:
        yield shape(form=f"{name} {variant}", width=0.8, height=0.8)


def _stroke(item: Any, board: Board) -> Iterator[Mark]:
    key, style = item
    ends = sorted(map(board.point, key.split(",")))
    if style == styles.CROSS:
        yield Shape(cells=cells_around(ends[0]), at=ends[0], form="cross", width=0.2, height=0.2)
        return
    pen = styles.PENS.get(style, Pen())
    for a, b in steps(*ends):
        beside = cells_around(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
        if centred_in(a) and centred_in(b):
            yield Line(cells=(cell_at(a), cell_at(b)), points=(a, b), pen=pen)
        elif all(v % 1 == 0 for v in a + b) and (a[0] == b[0] or a[1] == b[1]):
            yield Line(role=Role.WALL, layer=Layer.WALL, cells=beside, points=(a, b), pen=pen)
        else:
            yield Line(role=Role.SYMBOL, layer=Layer.WALL, cells=beside, points=(a, b), pen=pen)


def _erased(item: Any, board: Board) -> Iterator[Mark]:
    for mark in _stroke((item[0], None), board):
        assert isinstance(mark, Line)
        yield replace(mark, role=Role.SYMBOL, layer=Layer.GRID, pen=styles.ERASER)


def _cage(item: Any, board: Board) -> Iterator[Mark]:
    key, style = item
    a, b = sorted(map(board.point, key.split(",")))
    pen = styles.CAGE_PENS.get(style % 100, Pen())
    yield Line(role=Role.CAGE, layer=Layer.WALL, cells=(cell_at(a),), points=(a, b), pen=pen)


def _path(path: styles.Path, item: Any, board: Board) -> Iterator[Mark]:
    points = tuple(map(board.point, item or ()))
    if not points:  # deleted ones stay behind as empty lists
        return
    cells = tuple(map(cell_at, points))
    points += points[:1] if path.fill else ()
    yield Line(
        role=path.role, cells=cells, points=points, pen=path.pen, head=path.head, fill=path.fill
    )
    if path.bulb:
        yield Shape(
            role=path.role,
            layer=Layer.UNDER,
            cells=cells[:1],
            at=points[0],
            width=styles.BULB,
            height=styles.BULB,
            pen=path.bulb[0],
            fill=path.bulb[1],
        )


_DECODERS: dict[str, Callable[[Any, Board], Iterator[Mark]]] = {
    "surface": _surface,
    "number": _number,
    "numberS": _small_number,
    "symbol": _symbol,
    "cage": _cage,
    "deletelineE": _erased,
    **dict.fromkeys(("line", "lineE", "freeline", "freelineE", "wall"), _stroke),
    **{name: partial(_path, path) for name, path in styles.PATHS.items()},
}
