"""Clues that share a cell, drawn so that none hides another or merges with it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import dist, isclose

from gridpress.model.grid import Cell
from gridpress.model.sheet import (
    GREY,
    WHITE,
    Colour,
    Depth,
    Fill,
    Line,
    Mark,
    Pen,
    Point,
    Role,
    Shape,
    cell_at,
    lightness,
)

_ALIKE = 0.2  # in lightness
_EDGES = 0.11  # of a cell, for both sides together
_INSIDE, _SQUARE_INSIDE = 0.72, 0.6  # of a symbol's size, within another
_STOP_SHORT = {Role.THERMOMETER: 0.38, Role.ARROW: 0.15}
_BANDS = (Role.LINE, Role.THERMOMETER)
_RIM = Pen(WHITE, 0.06)
_DIAGONAL = Pen(GREY)
_DASHES = (0.1, 0.1)


def all_in_sight(marks: list[Mark]) -> list[Mark]:
    marks = list(_kept_apart(_rimmed(_nested(_dashed_diagonals(marks)))))
    return [*_white_edges(marks), *marks, *_covered_heads(marks)]


def _alike(one: Colour, other: Colour) -> bool:
    return abs(lightness(one) - lightness(other)) < _ALIKE


def _symbols(marks: Iterable[Mark]) -> Iterator[Shape]:
    """Those of clues, which hide what is painted before them."""
    return (
        m for m in marks if isinstance(m, Shape) and m.clue and m.fill and m.layer is Depth.UNDER
    )


def _dashed_diagonals(marks: list[Mark]) -> list[Mark]:
    """An arrow that runs along a solid diagonal would seem to fork, or to go on past its head."""
    lines = [mark for mark in marks if isinstance(mark, Line)]
    diagonals = {
        m: replace(m, pen=replace(_DIAGONAL, dash=_DASHES))
        for m in lines
        if m.role is Role.SYMBOL and m.pen == _DIAGONAL and len(m.points) == 2 and not m.clue
    }
    steps = (step for m in lines if m.clue and m.role is Role.ARROW for step in pairwise(m.points))
    if any(all(_between(p, *m.points) for p in step) for step in steps for m in diagonals):
        return [diagonals.get(m, m) if isinstance(m, Line) else m for m in marks]
    return marks


def _between(point: Point, *ends: Point) -> bool:
    return isclose(sum(dist(point, end) for end in ends), dist(*ends))


def _nested(marks: list[Mark]) -> list[Mark]:
    """Symbols of different kinds at one point go one inside another, the outlined ones outermost.

    Rings that look alike stay one ring, as setters draw them.
    """

    def look(shape: Shape) -> tuple[object, ...]:
        return shape.form, shape.fill, shape.pen.dash if shape.pen else shape.role

    at: dict[Point, list[Shape]] = {}
    for shape in _symbols(marks):
        at.setdefault(shape.at, []).append(shape)
    nested: dict[Mark, Mark] = {}
    for shapes in at.values():
        if len({shape.clue.kind for shape in shapes if shape.clue}) > 1:
            shapes.sort(key=lambda shape: (shape.pen is None, -shape.width))
            looks = [*dict.fromkeys(map(look, shapes))]
            nested |= {s: _within(s, looks.index(look(s)), len(looks)) for s in shapes}
    return [*(mark for mark in marks if mark not in nested), *nested.values()] if nested else marks


def _within(shape: Shape, depth: int, count: int) -> Shape:
    size = (_INSIDE if shape.form in ("circle", "diamond") else _SQUARE_INSIDE) ** depth
    hollow = shape.fill == WHITE and depth + 1 < count  # so that the inner one's line shows
    fill = None if hollow else shape.fill
    return replace(shape, width=shape.width * size, height=shape.height * size, fill=fill)


def _rimmed(marks: list[Mark]) -> list[Mark]:
    """A grey spot on another clue's grey line would read as a bulb, so it gets a rim, on top."""
    lines = [m for m in marks if isinstance(m, Line) and m.clue and m.role in _BANDS]

    def merges(spot: Shape, line: Line) -> bool:
        if not (spot.fill and line.pen and spot.clue is not line.clue):
            return False
        return _alike(spot.fill, line.pen.colour) and spot.at in line.points

    spots = [
        mark
        for mark in (marks if lines else ())
        if isinstance(mark, Shape) and mark.role is Role.SYMBOL and mark.clue and not mark.pen
        if any(merges(mark, line) for line in lines)
    ]
    others = [mark for mark in marks if mark not in spots] if spots else marks
    return [*others, *(replace(spot, pen=_RIM) for spot in spots)]


def _kept_apart(marks: list[Mark]) -> Iterator[Mark]:
    """A thermometer or arrow that ends on another stops short, or the two would read as one."""
    paths = [m for m in marks if isinstance(m, Line) and m.role in _STOP_SHORT]
    if not paths:
        yield from marks
        return
    visits = Counter((m.role, point) for m in paths for point in set(m.points[1:]))
    for mark in marks:
        if isinstance(mark, Line) and mark.points[1:] and visits[mark.role, mark.points[-1]] > 1:
            end = _short_of(mark.points[-2], mark.points[-1], _STOP_SHORT[mark.role])
            yield replace(mark, points=(*mark.points[:-1], end))
        else:
            yield mark


def _covered_heads(marks: Sequence[Mark]) -> Iterator[Mark]:
    """An arrow that ends under a symbol has its last stretch drawn again, on top."""
    covered = {cell for shape in _symbols(marks) for cell in shape.cells}
    for mark in marks:
        if (
            isinstance(mark, Line)
            and mark.clue
            and mark.head
            and mark.points[1:]
            and cell_at(mark.points[-1]) in covered
        ):
            before, end = mark.points[-2:]
            yield replace(mark, points=(_short_of(before, end, 0.5), end))


def _short_of(before: Point, end: Point, by: float) -> Point:
    share = min(by / (dist(before, end) or 1), 0.5)
    return end[0] + (before[0] - end[0]) * share, end[1] + (before[1] - end[1]) * share


def _white_edges(marks: Sequence[Mark]) -> Iterator[Mark]:
    """A grey clue on a shaded cell would vanish without one, as a bulb would in an extra region."""
    shades = {cell: m.colour for m in marks if isinstance(m, Fill) for cell in m.cells}

    def lost(colour: Colour | None, cells: Iterable[Cell]) -> bool:
        return bool(colour and any(_alike(shades[c], colour) for c in cells if c in shades))

    for mark in marks if shades else ():
        if not (mark.clue and mark.layer is Depth.UNDER):
            continue
        if isinstance(mark, Line) and mark.pen and lost(mark.pen.colour, mark.clue.cells):
            width = mark.pen.width if isinstance(mark.pen.width, float) else 0
            pen = Pen(WHITE, width + mark.pen.twin + _EDGES, trim=mark.pen.trim)
            yield replace(mark, pen=pen, fill=None, clue=None)
        elif isinstance(mark, Shape) and lost(mark.fill, [cell_at(mark.at)]):
            width, height = mark.width + _EDGES, mark.height + _EDGES
            yield replace(mark, width=width, height=height, pen=None, fill=WHITE, clue=None)
