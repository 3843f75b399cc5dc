"""Patterns that tell coloured marks apart in grey print. Pattern 0 is the plain one.

A mark keeps its hue, for a colour printer, but takes a set tone that can be written over.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, cos, radians, sin

from gridpress.draw.shapes import outline, turned
from gridpress.model.sheet import (
    WHITE,
    Colour,
    Fill,
    Line,
    Mark,
    Outline,
    Pen,
    Point,
    Role,
    Shape,
    Text,
    Weight,
    centre,
    lightness,
)

_PALE, _BAND, _HATCH, _THIN = 0.9, 0.72, 0.58, 0.35  # tones, from 0 for black to 1 for white
_DASHES = (
    (),
    (0.24, 0.11),
    (0, 0.25),
    (0.4, 0.09, 0.09, 0.09),
    (0.06, 0.07),
    (0.7, 0.14),
    (0.08, 0.07, 0.08, 0.27),
)
# Each is the angles of its lines, and whether they are dotted.
_HATCHES: tuple[tuple[tuple[int, ...], bool], ...] = (
    ((), False),
    ((135,), False),
    ((0,), True),
    ((45, 135), False),
    ((0,), False),
    ((90,), False),
    ((45,), False),
    ((0, 90), False),
)
_CONVEX = ("circle", "pill", "square", "rounded-square", "diamond")
_SMALL = 0.45  # in cells: a dot, in which nobody writes


def patterned(mark: Mark, number: int) -> list[Mark]:
    """The mark in the pattern of that number. Each round of the patterns differs from the last."""
    match mark:
        case Fill():
            return [*_shaded(mark, number)]
        case Text():
            return [*_marked(mark, number)]
        case Outline():
            return [replace(mark, pen=_cage_pen(mark.pen, number))]
        case Shape() | Line() if mark.fill and mark.fill != WHITE:
            return [*_filled(mark, mark.fill, number)]
        case Line(pen=Pen() as pen):
            return [*_stroked(mark, pen, number)]
        case Shape(pen=Pen() as pen):
            return [replace(mark, pen=_ring_pen(pen, number, min(mark.width, mark.height)))]
    return [mark]


def toned(colour: Colour, tone: float) -> Colour:
    """The colour, mixed with white or black until it prints as this grey."""
    now, parts = lightness(colour), bytes.fromhex(colour[1:])
    if now < tone:
        return "#" + bytes(round(255 - (255 - p) * (1 - tone) / (1 - now)) for p in parts).hex()
    return "#" + bytes(round(part * tone / now) for part in parts).hex()


def _stroked(line: Line, pen: Pen, number: int) -> Iterator[Mark]:
    turn, place = divmod(number, len(_DASHES))
    thin = isinstance(pen.width, Weight) or pen.width < 0.09
    dash = _DASHES[place] if number else pen.dash
    # A pattern does not show in a hairline.
    width = (0.09 if line.role is Role.LINE else 0.06) if thin and number else pen.width
    if dash and not dash[0] and isinstance(width, float):
        width = max(width, 0.12)
        dash = (0, width * 1.5)  # beads must not run together
    if turn:
        yield replace(line, pen=Pen(toned(pen.colour, _PALE - 0.08 * (turn - 1)), 0.36), head=0)
    tone = _HATCH - 0.08 if thin or turn or line.role is Role.WALL else _BAND
    yield replace(line, pen=replace(pen, colour=toned(pen.colour, tone), width=width, dash=dash))


def _ring_pen(pen: Pen, number: int, size: float) -> Pen:
    turn, place = divmod(number, len(_DASHES))
    dash = tuple(length * min(size, 1) * 0.6 for length in _DASHES[place])
    return Pen(toned(pen.colour, _THIN), 0.04 * (turn + 1), dash)


def _cage_pen(pen: Pen, number: int) -> Pen:
    """The usual cage is dashed, so the first pattern of another is an unbroken line."""
    if not number:
        return replace(pen, colour=toned(pen.colour, _THIN))
    return _ring_pen(pen, 0 if number == 1 else number, 1)


def _shaded(fill: Fill, number: int) -> Iterator[Mark]:
    yield replace(fill, colour=_ground(fill.colour, number))
    for x, y in map(centre, fill.cells):
        corners = [(x + a / 2, y + b / 2) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        yield from _hatching(fill, corners, (x, y), fill.colour, number, 0.2)


def _ground(colour: Colour, number: int) -> Colour:
    turn, place = divmod(number, len(_HATCHES))
    return toned(colour, max(0.3, (_PALE if place else 0.8) - 0.14 * turn))


def _filled(mark: Shape | Line, colour: Colour, number: int) -> Iterator[Mark]:
    if not (isinstance(mark, Shape) and mark.form in _CONVEX):
        pen = _ring_pen(Pen(colour), number, 0.6) if number else mark.pen
        yield replace(mark, fill=toned(colour, _BAND), pen=pen)
        return
    size = min(mark.width, mark.height)
    if size < 0.15 or (not number and size < _SMALL):  # no room for a pattern, or no need of one
        yield replace(mark, fill=toned(colour, _HATCH))
        return
    pen = mark.pen or (Pen(toned(colour, _THIN if size < _SMALL else _HATCH)) if number else None)
    yield replace(mark, fill=_ground(colour, number), pen=pen)
    if size < _SMALL and _HATCHES[number % len(_HATCHES)][1]:  # one spot shows where many do not
        spot = size * 0.42
        yield replace(
            mark, form="circle", width=spot, height=spot, pen=None, fill=toned(colour, 0.2)
        )
        return
    if mark.form == "circle" and mark.width == mark.height:
        rim = [turned((size / 2, 0), angle, mark.at) for angle in range(0, 360, 15)]
    else:
        (edge,) = outline(mark.form, mark.at, mark.width, mark.height, mark.angle)
        rim = [edge.start, *(step[-1] for step in edge.steps)]
    yield from _hatching(mark, rim, mark.at, colour, number, min(0.16, size / 3))


def _hatching(
    mark: Mark, rim: Sequence[Point], middle: Point, colour: Colour, number: int, gap: float
) -> Iterator[Line]:
    """Lines across a convex figure, about `gap` apart."""
    angles, dotted = _HATCHES[number % len(_HATCHES)]
    ink = toned(colour, _HATCH if gap > _SMALL / 3 else 0.2)
    pen = Pen(ink, gap * 0.3, (0, gap)) if dotted else Pen(ink, Weight.FINE)
    for angle in angles:
        # At this spacing, slanting lines carry on from one cell to the next.
        step = gap * 1.25 * cos(radians(45)) * (len(angles) + 1) / 2 if angle % 90 else gap
        step = sin(radians(45)) / round(sin(radians(45)) / step) if angle % 90 else step
        flat = [turned((x - middle[0], y - middle[1]), -angle, (0, 0)) for x, y in rim]
        most = ceil(max(abs(y) for _, y in flat) / step)
        for level in (count * step for count in range(-most, most + 1)):
            xs = [
                ax + (bx - ax) * (level - ay) / (by - ay)
                for (ax, ay), (bx, by) in pairwise([*flat, flat[0]])
                if (ay > level) != (by > level)
            ]
            if not xs or max(xs) - min(xs) < gap / 2:
                continue
            start = ceil(min(xs) / gap + 0.2) * gap if dotted else min(xs)
            end = max(start + 0.001, max(xs) - 0.2 * gap) if dotted else max(xs)
            points = tuple(turned((x, level), angle, middle) for x in (start, end))
            yield Line(role=Role.SYMBOL, layer=mark.layer, points=points, pen=pen)


def _marked(text: Text, number: int) -> Iterator[Mark]:
    """Text is underlined in its pattern."""
    yield replace(text, colour=toned(text.colour, min(_THIN, lightness(text.colour) or _THIN)))
    if number:
        width = text.size * 0.55 * max(len(text.text), 1.4)
        left = {"left": 0, "centre": -width / 2, "right": -width}[text.align]
        points = tuple(
            turned((x, text.size * 0.5), text.angle, text.at) for x in (left, left + width)
        )
        pen = _ring_pen(Pen(text.colour), number - 1, text.size)
        yield Line(role=Role.SYMBOL, layer=text.layer, points=points, pen=pen)
