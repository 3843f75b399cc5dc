"""Marks as Penpa+ layers: each takes the nearest form that the app has."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from math import dist
from typing import Any

from gridpress.formats.penpa import styles
from gridpress.formats.penpa.board import Board, cage_outline, steps
from gridpress.model.sheet import (
    BLACK,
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
    lightness,
)

_MAPS = ("surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")
_LISTS = ("killercages", *styles.PATHS)
_OWN_NAME = re.compile(r"(\w+) ([0-9]+|\[[01](?:, [01])*\])")  # as the reader names a symbol


def layers_of(marks: Iterable[Mark], board: Board) -> dict[str, Any]:
    """Every layer, even an empty one: the app stops drawing at the first that is missing."""
    canvas = _Canvas(board)
    for mark in marks:
        match mark:
            case Fill():
                canvas.fill(mark)
            case Text():
                canvas.text(mark)
            case Shape():
                canvas.shape(mark)
            case Outline():
                canvas.outline(mark)
            case Line():
                canvas.line(mark)
    return canvas.layers


class _Canvas:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.layers: dict[str, Any] = {name: {} for name in _MAPS} | {name: [] for name in _LISTS}
        self.styles_at: dict[Point, set[int]] = defaultdict(set)

    def fill(self, mark: Fill) -> None:
        code = styles.nearest(mark.colour, styles.SURFACES)
        self.layers["surface"].update({str(self.board.cell_index(c)): code for c in mark.cells})

    def text(self, mark: Text) -> None:
        style = styles.nearest(mark.colour, styles.INKS)
        plain = all(abs(2 * v - round(2 * v)) < 0.2 for v in mark.at)
        if mark.role is Role.CORNER_TEXT and not plain:
            self.layers["numberS"][str(self.board.small_index(mark.at))] = [mark.text, style]
            return
        # Small kinds read back as pencil marks, so a number never takes one.
        kinds = ("6", "5") if mark.role is Role.CORNER_TEXT else ("1", "10")
        kind = min(kinds, key=lambda kind: abs(styles.TEXT_SIZES[kind] - mark.size))
        caption = mark.clue and " " in mark.text  # other kinds would squeeze it into one cell
        if caption or (mark.align == "left" and mark.role is Role.NUMBER):
            kind = "8"
        self.layers["number"][str(self.board.index(mark.at))] = [mark.text, style, kind]

    def shape(self, mark: Shape) -> None:
        if mark.role in (Role.THERMOMETER, Role.ARROW):  # the app draws a bulb with its path
            return
        index = str(self.board.index(mark.at))
        sizes = {name: size for name, (form, size) in styles.SYMBOLS.items() if form == mark.form}
        if sizes:
            name = min(sizes, key=lambda name: abs(sizes[name] - mark.width))
            variant = _finish(mark)
        elif mark.form in styles.PICTURES:
            name, variant = styles.PICTURES[mark.form]
        elif mark.form == "arrow":
            name, variant = styles.ARROWS[0], round((mark.angle - 180) / 45) % 8 + 1
        elif own := _OWN_NAME.fullmatch(mark.form):
            name, variant = own[1], json.loads(own[2])
        elif mark.form == "cross":
            self.layers["line"][index] = styles.CROSS
            return
        else:
            return  # reading the link back names it as lost
        self.layers["symbol"][index] = [variant, name, 1 if mark.layer < Layer.GRID else 2]

    def outline(self, mark: Outline) -> None:
        self.layers["killercages"].append([self.board.cell_index(cell) for cell in mark.cells])
        for stroke in sorted(cage_outline(mark.cells)):
            self._cage(stroke, mark.pen)

    def line(self, mark: Line) -> None:
        strokes = [step for a, b in pairwise(mark.points) if dist(a, b) for step in steps(a, b)]
        if name := _path_layer(mark):
            points = mark.points[:-1] if mark.fill else mark.points
            self.layers[name].append([self.board.index(point) for point in points])
        elif mark.role is Role.CAGE:
            for stroke in strokes:
                self._cage(stroke, mark.pen or Pen())
        elif mark.pen == styles.ERASER:
            self._strokes("deletelineE", strokes, 1)
        elif mark.role is Role.LINE and mark.clue:
            self._strokes("line", strokes, self._free_style({p for s in strokes for p in s}))
        else:
            corners = all(v % 1 == 0 for point in mark.points for v in point)
            style = 2 if mark.clue else _style(mark.pen or Pen(), styles.PENS)
            self._strokes("lineE" if corners else "line", strokes, style)

    def _free_style(self, points: set[Point]) -> int:
        """The app stores loose strokes, so only their styles keep apart two lines that meet."""
        taken = {style for point in points for style in self.styles_at[point]}
        style = next((s for s in styles.CLUE_LINES if s not in taken), styles.CLUE_LINES[0])
        for point in points:
            self.styles_at[point].add(style)
        return style

    def _strokes(self, layer: str, strokes: Iterable[tuple[Point, Point]], style: int) -> None:
        for stroke in strokes:
            self.layers[layer][_key(map(self.board.index, stroke))] = style

    def _cage(self, stroke: tuple[Point, Point], pen: Pen) -> None:
        key = _key(map(self.board.small_index, stroke))
        self.layers["cage"][key] = _style(pen, styles.CAGE_PENS)


def _key(ends: Iterable[int]) -> str:
    return ",".join(map(str, sorted(ends)))


def _path_layer(mark: Line) -> str | None:
    for name, path in styles.PATHS.items():
        alike = (mark.pen, mark.head, mark.fill) == (path.pen, path.head, path.fill)
        if mark.role is path.role and (path.bulb or (alike and not mark.clue)):
            return name
    return None


def _style(pen: Pen, pens: dict[int, Pen]) -> int:
    exact = {code: pen.colour for code in pens if pens[code] == pen}
    alike = {code: p.colour for code, p in pens.items() if bool(p.dash) == bool(pen.dash)}
    return styles.nearest(pen.colour, exact or alike)


def _finish(mark: Shape) -> int:
    def mismatch(code: int) -> tuple[float, bool, bool]:
        pen, fill = styles.FINISHES[code]
        tone = abs(lightness(fill or WHITE) - lightness(mark.fill or WHITE))
        return tone, mark.fill != BLACK and bool(pen) != bool(mark.pen), pen != mark.pen

    return min(styles.FINISHES, key=mismatch)
