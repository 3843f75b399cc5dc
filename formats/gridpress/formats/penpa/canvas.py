"""Marks as Penpa+ layers: each takes the nearest form that the app has."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from math import dist
from typing import Any

from gridpress.formats.penpa import numbers, styles, symbols
from gridpress.formats.penpa.numbering import Numbering, cage_outline, steps
from gridpress.model.clue import Clue
from gridpress.model.sheet import (
    ERASER,
    Colour,
    Depth,
    Fill,
    Line,
    Mark,
    Outline,
    Pen,
    Point,
    Role,
    Shape,
    Text,
    centred_in,
)

_MAPS = ("surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")
_SHADES = (1, 0.8, 0.64, 0.5, 0.9, 0.72, 0.57)  # of one colour, for lines that meet
_LISTS = ("killercages", *styles.PATHS)


def layers_of(marks: Iterable[Mark], board: Numbering) -> dict[str, Any]:
    """Every layer, even an empty one: the app stops drawing at the first that is missing."""
    return coloured_layers_of(marks, board, {})[0]


def coloured_layers_of(
    marks: Iterable[Mark], board: Numbering, inks: Mapping[Clue, Colour]
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The layers, and their custom colours under the same keys."""
    canvas, marks = _Canvas(board, inks), list(marks)
    loose = {mark for mark in marks if not (mark.clue or mark.answer)}
    written = {part for m in marks if isinstance(m, Text) for part in canvas.text(m, loose)}
    for mark in (mark for mark in marks if mark not in written):
        match mark:
            case Fill():
                canvas.fill(mark)
            case Shape():
                canvas.shape(mark)
            case Outline():
                canvas.outline(mark)
            case Line():
                canvas.line(mark)
    return canvas.layers, canvas.colours


class _Canvas:
    def __init__(self, board: Numbering, inks: Mapping[Clue, Colour]) -> None:
        self.board, self.inks = board, inks
        self.layers: dict[str, Any] = {name: {} for name in _MAPS} | {name: [] for name in _LISTS}
        self.colours: dict[str, Any] = {name: type(v)() for name, v in self.layers.items()}
        self.looks_at: dict[Point, set[object]] = defaultdict(set)
        self.lined: set[Clue] = set()

    def _put(self, layer: str, key: str, value: object, colour: Colour | None = None) -> None:
        self.layers[layer][key] = value
        self.colours[layer].pop(key, None)
        if colour:
            self.colours[layer][key] = colour

    def fill(self, mark: Fill) -> None:
        code = styles.nearest(mark.colour, styles.SURFACES)
        for cell in mark.cells:
            colour = _custom(mark, mark.colour, styles.SURFACES[code])
            self._put("surface", str(self.board.cell_index(cell)), code, colour)

    def _wedge(self, key: str, colour: Colour) -> None:
        """One more colour for a cell that is already filled."""
        codes, colours = self.layers["surface"][key], self.colours["surface"].get(key)
        if not isinstance(codes, list):
            colours = [colours or styles.SURFACES[codes]]
            codes = [codes]
        self.layers["surface"][key] = [*codes, styles.nearest(colour, styles.SURFACES)]
        self.colours["surface"][key] = [*colours, colour]

    def text(self, mark: Text, loose: set[Mark]) -> list[Mark]:
        """Returns the marks written, since the app's text can bring its own disc."""
        exact = None
        if mark in loose or mark.spread:  # the app has its own ways to spread a clue over a cell
            exact = numbers.entry_of(mark, loose if mark in loose else {mark}, self.board)
        if exact is None:
            self._nearest_text(mark)
            return [mark]
        entry, drawn = exact
        if entry[2] == "corner":
            self._put("numberS", str(self.board.small_index(mark.at)), entry[:2] + entry[3:])
        else:
            self._put("number", str(self.board.index(mark.at)), entry)
        return drawn

    def _nearest_text(self, mark: Text) -> None:
        style = styles.nearest(mark.colour, styles.INKS)
        plain = all(abs(2 * v - round(2 * v)) < 0.2 for v in mark.at)
        if mark.role is Role.CORNER_TEXT and not plain:
            self.layers["numberS"][str(self.board.small_index(mark.at))] = [mark.text, style]
            return
        # Small kinds read back as pencil marks, so a number in a cell never takes one.
        between = mark.clue and not centred_in(mark.at) and len(mark.cells) > 1
        kinds = ("6", "5") if mark.role is Role.CORNER_TEXT or between else ("1", "10")
        kind = min(kinds, key=lambda kind: abs(styles.TEXT_SIZES[kind] - mark.size))
        if between and mark.backing:  # a line runs behind it
            style, kind = styles.PATCHED, "6"
        caption = mark.clue and " " in mark.text  # other kinds would squeeze it into one cell
        if caption or (mark.align == "left" and mark.role is Role.NUMBER):
            kind = "8"
        self.layers["number"][str(self.board.index(mark.at))] = [mark.text, style, kind]

    def shape(self, mark: Shape) -> None:
        if mark.role in (Role.THERMOMETER, Role.ARROW):  # the app draws a bulb with its path
            return
        index = str(self.board.index(mark.at))
        if mark.form == "cross":
            self._put(
                "line", index, styles.CROSS, _custom(mark, (mark.pen or Pen()).colour, styles.GREEN)
            )
        elif entry := symbols.entry_of(mark):  # if not, reading the link back names it as lost
            name, variant, colour = entry
            ends_line = mark.clue and len(mark.clue.cells) > 1 and len(mark.cells) == 1
            under = mark.layer < Depth.GRID and not ends_line  # the app paints lines over those
            if mark.clue and not ends_line:
                colour = self.inks.get(mark.clue, colour)
            self._put("symbol", index, [variant, name, 1 if under else 2], colour)

    def outline(self, mark: Outline) -> None:
        self.layers["killercages"].append([self.board.cell_index(cell) for cell in mark.cells])
        for stroke in sorted(cage_outline(mark.cells)):
            self._cage(mark, stroke, mark.pen)

    def line(self, mark: Line) -> None:
        strokes = [step for a, b in pairwise(mark.points) if dist(a, b) for step in steps(a, b)]
        pen, cell = mark.pen or Pen(), str(self.board.cell_index((*mark.cells, (0, 0))[0]))
        if mark.role is Role.SHADING and mark.fill and cell in self.layers["surface"]:
            self._wedge(cell, mark.fill)
        elif name := _path_layer(mark):
            usual = styles.PATHS[name].pen.colour
            ink = mark.clue and self.inks.get(mark.clue)
            self.colours[name].append(ink or _custom(mark, mark.fill or pen.colour, usual))
            points = mark.points[:-1] if mark.fill else mark.points
            self.layers[name].append([self.board.index(point) for point in points])
        elif mark.role is Role.CAGE:
            for stroke in strokes:
                self._cage(mark, stroke, mark.pen or Pen())
        elif mark.pen == ERASER:
            self._strokes("deletelineE", strokes, 1)
        elif mark.role is Role.LINE and mark.clue:
            self._clue_line(mark.clue, strokes)
        else:
            corners = all(v % 1 == 0 for point in mark.points for v in point)
            style = 2 if mark.clue else _style(pen, styles.PENS)
            colour = _custom(mark, pen.colour, styles.PENS[style].colour)
            self._strokes("lineE" if corners else "line", strokes, style, colour)

    def _clue_line(self, clue: Clue, strokes: list[tuple[Point, Point]]) -> None:
        """The app stores loose strokes, so only their looks keep apart two lines that meet."""
        if clue in self.lined:  # a printed pattern may take several pens
            return
        self.lined.add(clue)
        looks: list[tuple[int, Colour | None]] = [(style, None) for style in styles.CLUE_LINES]
        if ink := self.inks.get(clue):
            shades = (bytes(round(v * part) for v in bytes.fromhex(ink[1:])) for part in _SHADES)
            looks = [(styles.CLUE_LINES[0], f"#{shade.hex()}") for shade in shades]
        points = {point for stroke in strokes for point in stroke}
        taken = {look for point in points for look in self.looks_at[point]}
        look = next((each for each in looks if each not in taken), looks[0])
        for point in points:
            self.looks_at[point].add(look)
        self._strokes("line", strokes, *look)

    def _strokes(
        self,
        layer: str,
        strokes: Iterable[tuple[Point, Point]],
        style: int,
        colour: Colour | None = None,
    ) -> None:
        for stroke in strokes:
            self._put(layer, _key(map(self.board.index, stroke)), style, colour)

    def _cage(self, mark: Mark, stroke: tuple[Point, Point], pen: Pen) -> None:
        key = _key(map(self.board.small_index, stroke))
        style = _style(pen, styles.CAGE_PENS)
        self._put("cage", key, style, _custom(mark, pen.colour, styles.CAGE_PENS[style].colour))


def _custom(mark: Mark, colour: Colour, usual: Colour) -> Colour | None:
    """Clues and answers take the app's own colours; an author's drawing keeps the author's."""
    return None if mark.clue or mark.answer or colour == usual else colour


def _key(ends: Iterable[int]) -> str:
    return ",".join(map(str, sorted(ends)))


def _path_layer(mark: Line) -> str | None:
    for name, path in styles.PATHS.items():
        pen = mark.pen and replace(mark.pen, colour=path.pen.colour)
        alike = (pen, mark.head, bool(mark.fill)) == (path.pen, path.head, bool(path.fill))
        if mark.role is path.role and (path.bulb or (alike and not (mark.clue or mark.answer))):
            return name
    return None


def _style(pen: Pen, pens: dict[int, Pen]) -> int:
    exact = {code: pen.colour for code in pens if pens[code] == pen}
    tinted = {code: p.colour for code, p in pens.items() if replace(p, colour=pen.colour) == pen}
    alike = {
        code: p.colour
        for code, p in pens.items()
        if (bool(p.dash), bool(p.twin)) == (bool(pen.dash), bool(pen.twin)) and not p.trim
    }
    return styles.nearest(pen.colour, exact or tinted or alike)
