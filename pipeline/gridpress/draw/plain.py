"""Reduces a sheet's marks to plain ones, each of which is a single stroke or run of text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from math import dist

from gridpress.draw.overlaps import all_in_sight
from gridpress.draw.pictures import lines_of, named
from gridpress.draw.shapes import turned
from gridpress.draw.strokes import arrow, turn
from gridpress.model.grid import Cell
from gridpress.model.sheet import (
    BLACK,
    WHITE,
    Colour,
    Fill,
    Line,
    Mark,
    Pen,
    Point,
    Role,
    Shape,
    Text,
    cell_at,
    lightness,
)

CAGE_INSET = 0.09
_LEAST_CONTRAST = 0.3
_ARROWS = "→↘↓↙←↖↑↗"
_SOLID_FORMS = ("circle", "pill", "square", "rounded-square", "diamond")


def plain(marks: Iterable[Mark]) -> list[Mark]:
    """In painting order."""
    parts = [part for mark in all_in_sight(list(marks)) for part in _parts(mark)]
    return list(_legible(sorted(parts, key=lambda mark: mark.layer)))


def _parts(mark: Mark) -> Iterable[Mark]:
    match mark:
        case Text():
            return spread_out(mark) if mark.spread else [mark]
        case Shape() if named(mark.form):
            return lines_of(mark)
        case Shape(form="arrow") if mark.fill == WHITE:  # only an outline can show a white inside
            half = mark.width / 2
            points = turn(arrow(-half, half, 0.04, 0.25, mark.height * 0.38), mark.angle, mark.at)
            return [Line(role=mark.role, layer=mark.layer, points=points, pen=mark.pen, fill=WHITE)]
        case Line(pen=Pen() as pen) if pen.twin or pen.trim:
            return _strands(mark, pen)
        case Line(role=Role.CAGE):
            return [replace(mark, points=tuple((_inset(x), _inset(y)) for x, y in mark.points))]
    return [mark]


def _inset(value: float) -> float:
    """A loose piece of a cage runs between quarter points, and is drawn where an Outline is."""
    whole, part = divmod(value, 1)
    return whole + {0.25: CAGE_INSET, 0.75: 1 - CAGE_INSET}.get(part, part)


def spread_out(mark: Text) -> Iterator[Text]:
    words = mark.text.split("\n" if "\n" in mark.text else None)
    if len(words) != len(mark.spread):
        yield replace(mark, spread=())
        return
    for word, offset in zip(words, mark.spread, strict=True):
        at = turned(offset, mark.angle, mark.at)
        room = 1 / len(word) if words[-1] in _ARROWS else mark.size
        yield replace(mark, text=word, at=at, size=min(mark.size, room), spread=())


def _strands(mark: Line, pen: Pen) -> Iterator[Line]:
    for a, b in pairwise(mark.points):
        dx, dy, length = b[0] - a[0], b[1] - a[1], dist(a, b) or 1
        for side in (-pen.twin / 2 / length, pen.twin / 2 / length) if pen.twin else (0,):
            ends = tuple(
                (a[0] + dx * t - dy * side, a[1] + dy * t + dx * side)
                for t in (pen.trim, 1 - pen.trim)
            )
            yield replace(mark, points=ends, pen=replace(pen, twin=0, trim=0))


def _legible(marks: Iterable[Mark]) -> Iterator[Mark]:
    """Text that would sink into its ground in grey print turns black or white."""
    below: dict[Cell, list[Fill | Shape | Line]] = defaultdict(list)
    for mark in marks:
        if isinstance(mark, Fill) or (isinstance(mark, Shape | Line) and mark.fill):
            for cell in mark.cells:
                below[cell].append(mark)
        if not isinstance(mark, Text) or not (below or mark.backing or mark.text in _ARROWS):
            yield mark
            continue
        grounds = (_ground(under, mark.at) for under in reversed(below[cell_at(mark.at)]))
        ground, colour = mark.backing or next(filter(None, grounds), WHITE), mark.colour
        plain_ground = ground in (WHITE, colour)  # text in its ground's own colour is hidden
        if not plain_ground and abs(lightness(ground) - lightness(colour)) < _LEAST_CONTRAST:
            colour = WHITE if lightness(ground) < 0.5 else BLACK
        if len(mark.text) == 1 and mark.text in _ARROWS:
            angle = 45 * _ARROWS.index(mark.text) + mark.angle
            # A clue's arrow is bolder, since it must still show in a solution's small cells.
            shaft, head, barb = (0.03, 0.25, 0.115) if mark.clue else (0.025, 0.2, 0.09)
            points = turn(arrow(-mark.size / 2, mark.size / 2, shaft, head, barb), angle, mark.at)
            yield Line(role=Role.SYMBOL, layer=mark.layer, points=points, pen=None, fill=colour)
        else:
            yield mark if colour == mark.colour else replace(mark, colour=colour)


def _ground(mark: Fill | Shape | Line, at: Point) -> Colour | None:
    """The mark's colour at a point of one of its cells, if it covers that point."""
    if isinstance(mark, Fill):
        return mark.colour
    x, y = at
    if isinstance(mark, Shape):
        within = abs(x - mark.at[0]) < mark.width * 0.4 and abs(y - mark.at[1]) < mark.height * 0.4
        return mark.fill if within and mark.form in _SOLID_FORMS and mark.width > 0.3 else None
    # A small piece of a picture is no ground, so the text's surroundings must be inside too.
    around = ((x + dx, y + dy) for dx in (-0.1, 0.1) for dy in (-0.1, 0.1))
    return mark.fill if all(_inside(point, mark.points) for point in around) else None


def _inside(point: Point, polygon: tuple[Point, ...]) -> bool:
    x, y = point
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
        for (ax, ay), (bx, by) in pairwise(polygon)
    )
    return crossings % 2 == 1
