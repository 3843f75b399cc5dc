"""The strokes from which pictures are made. Measures are in cells, about the picture's middle."""

from math import cos, radians, sin
from typing import NamedTuple

from gridpress.draw.shapes import turned
from gridpress.model.sheet import BLACK, LIGHT, WHITE, Colour, Pen, Point, Weight

Path = tuple[Point, ...]
"""Closed when its last point is its first."""


class Finish(NamedTuple):
    pen: Pen | None
    fill: Colour | None = None

    def __call__(self, *paths: Path) -> "Picture":
        return tuple((path, self) for path in paths)


Picture = tuple[tuple[Path, Finish], ...]

FINE = Finish(Pen())
MEDIUM = Finish(Pen(width=Weight.MEDIUM))
HEAVY = Finish(Pen(width=Weight.HEAVY))
SOLID = Finish(None, BLACK)
PALE = Finish(None, LIGHT)
HOLLOW = Finish(Pen(), WHITE)
RIMMED = Finish(Pen(), LIGHT)


def path(*numbers: float) -> Path:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def closed(points: Path) -> Path:
    return (*points, points[0])


def turn(points: Path, angle: float, at: Point = (0, 0)) -> Path:
    return tuple(turned(point, angle, at) for point in points)


def arc(radius: float, start: int, end: int, at: Point = (0, 0)) -> Path:
    """Angles run clockwise from the right, in steps too short for the eye to see."""
    count = abs(end - start) // 5
    return tuple(
        turned((radius, 0), start + (end - start) * i / count, at) for i in range(count + 1)
    )


def disc(radius: float, x: float = 0, y: float = 0) -> Path:
    return closed(arc(radius, 0, 355, (x, y)))


def ring(*radii: float, start: float = -90, at: Point = (0, 0)) -> Path:
    """A polygon with evenly spaced corners at these distances."""
    step = 360 / len(radii)
    return closed(tuple(turned((r, 0), start + i * step, at) for i, r in enumerate(radii)))


def box(width: float, height: float, x: float = 0, y: float = 0) -> Path:
    a, b = width / 2, height / 2
    return closed(path(x - a, y - b, x + a, y - b, x + a, y + b, x - a, y + b))


def capsule(cells: int, radius: float) -> Path:
    """A rounded box over this cell and those to its right."""
    near, far = 0.4 - radius, cells - 0.6 - radius
    corners = ((far, near), (-near, near), (-near, -near), (far, -near))
    arcs = (arc(radius, 90 * i, 90 * i + 90, at) for i, at in enumerate(corners))
    return closed(sum(arcs, ()))


def arrow(tail: float, tip: float, shaft: float, head: float, barb: float, y: float = 0) -> Path:
    """Pointing right. `shaft` and `barb` are half widths, and `head` is a length."""
    side = (tail, shaft), (tip - head, shaft), (tip - head, barb)
    return closed(
        (*((a, y + b) for a, b in side), (tip, y), *((a, y - b) for a, b in reversed(side)))
    )


def bar(reach: float, angle: float = 0, y: float = 0) -> Path:
    return turn(path(-reach, y, reach, y), angle)


def cross(reach: float) -> tuple[Path, Path]:
    return bar(reach, 45), bar(reach, 135)


def wave(y: float) -> Path:
    return tuple((a / 600, y + 0.05 * sin(radians(a))) for a in range(-180, 181, 15))


INFINITY = closed(
    tuple((0.3 * cos(radians(a)), 0.13 * sin(radians(2 * a))) for a in range(0, 360, 6))
)
