"""What a template with `layout.playful` draws: waves, bunting, flowers and a sun, all in outline.

They take the room of the plain rules, heads and page numbers that they replace.
"""

from dataclasses import replace
from itertools import pairwise
from math import cos, pi, sin

from gridpress.draw.box import Box, Contour, Figure, Stroke, polyline, rule
from gridpress.draw.shapes import outline
from gridpress.draw.text import line
from gridpress.model.sheet import BLACK, LIGHT, WHITE, Point
from gridpress.templates.template import Template

_WAVE = 9.0  # points from a crest to the next trough
_FLAGS = (BLACK, WHITE, LIGHT, WHITE)
_PETALS = 6
_RAYS = 12


def underline(width: float, t: Template) -> Box:
    """The line below a heading."""
    if not t.settings.layout.playful:
        return rule(width, t.settings.grid.fine)
    pen = _pen(t)
    count, low = max(1, round(width / _WAVE)), pen.width / 2 + _WAVE * 0.4
    step = (width - pen.width) / count
    points = [(pen.width / 2 + i * step, pen.width / 2 if i % 2 else low) for i in range(count + 1)]
    return Box(width, low + pen.width / 2, (Figure((_smooth(points),), pen),))


def bunting(height: float, t: Template) -> Box:
    """Flags on a string that hangs in three loops across the page."""
    pen, loop = _pen(t), t.width / 3
    count = max(1, round(loop / height))

    def string(flags: float) -> Point:
        return flags * loop / count, height * 0.3 * abs(sin(pi * flags / count))

    ink = []
    for index in range(3 * count):
        (x0, y0), (x1, y1) = string(index + 0.14), string(index + 0.86)
        reach = height * 0.65 / (x1 - x0)
        tip = (x0 + x1) / 2 - (y1 - y0) * reach, (y0 + y1) / 2 + (x1 - x0) * reach
        flag = polyline(((x0, y0), (x1, y1), tip), closed=True)
        ink.append(Figure((flag,), pen, _FLAGS[index % len(_FLAGS)]))
    ink.append(Figure((polyline([string(i / 4) for i in range(12 * count + 1)]),), pen))
    return Box(t.width, height, tuple(ink))


def meadow(number: int, t: Template) -> Box:
    """The page's number in a disc, between flowers to colour in. It is as tall as a folio."""
    style, pen = t.styles["folio"], _pen(t)
    size, middle = style.leading - pen.width, t.width / 2
    ground = [(t.width * i / 9, size * (0.98 if (i + number) % 2 else 0.82)) for i in range(10)]
    ink = [Figure((_smooth(ground),), pen)]
    for index, (x, y) in enumerate(ground[1:-1]):
        if abs(x - middle) > size * 1.2:
            ink += _flower((x, y), y * (0.95 if (index + number) % 3 else 0.75), pen)
    folio = line(str(number), replace(style, colour=WHITE), t.width, "centre")
    across = max(size, style.width(str(number)) + size * 0.3)
    ink.append(Figure(outline("circle", (middle, style.leading / 2), across, size, 0), pen, BLACK))
    return Box(t.width, style.leading, tuple(ink), ((0, 0, folio),))


def sun(t: Template) -> Box:
    """A smiling one, in the middle of the measure."""
    radius, pen = t.beat * 2.4, replace(_pen(t), width=t.settings.grid.heavy)

    def at(distance: float, turn: float) -> Point:
        """From the centre, in radii, and in turns clockwise from the right."""
        x, y = cos(2 * pi * turn) * distance, sin(2 * pi * turn) * distance
        return t.width / 2 + x * radius, (1.7 + y) * radius

    rays = [
        polyline((at(1.2, i / _RAYS), at(1.5 if i % 2 else 1.7, i / _RAYS))) for i in range(_RAYS)
    ]
    smile = polyline([at(0.6, i / 100) for i in range(8, 43)])
    eyes = [outline("circle", at(0.42, turn), radius / 6, radius / 4, 0) for turn in (0.59, 0.91)]
    face = outline("circle", at(0, 0), 2 * radius, 2 * radius, 0)
    ink = Figure((*face, *rays, smile), pen), *(Figure(eye, fill=BLACK) for eye in eyes)
    return Box(t.width, 3.4 * radius, ink)


def _flower(foot: Point, height: float, pen: Stroke) -> list[Figure]:
    petal = height * 0.26
    x, y = foot[0], foot[1] - height + petal * 1.4
    turns = (2 * pi * i / _PETALS for i in range(_PETALS))
    petals = [(x + petal * 0.9 * cos(turn), y + petal * 0.9 * sin(turn)) for turn in turns]
    return [
        Figure((polyline((foot, (x, y))),), pen),
        *(Figure(outline("circle", at, petal, petal, 0), pen, WHITE) for at in petals),
        Figure(outline("circle", (x, y), petal * 0.8, petal * 0.8, 0), pen, BLACK),
    ]


def _smooth(points: list[Point]) -> Contour:
    """A curve that is level at each of the points."""
    steps = tuple(
        ((x0 + (x1 - x0) * 0.4, y0), (x1 - (x1 - x0) * 0.4, y1), (x1, y1))
        for (x0, y0), (x1, y1) in pairwise(points)
    )
    return Contour(points[0], steps)


def _pen(t: Template) -> Stroke:
    return Stroke(BLACK, t.settings.grid.fine)
