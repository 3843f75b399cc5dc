"""The forms that a Shape may take. Each is drawn about the origin, and points right if at all."""

from collections.abc import Callable
from math import cos, pi, radians, sin

from gridpress.draw.box import Contour, polyline
from gridpress.model.errors import unknown
from gridpress.model.sheet import Point

Form = Callable[[float, float], tuple[Contour, ...]]
"""From a width and a height to an outline."""

_KAPPA = 0.5523  # how far a Bézier handle reaches on a quarter circle


def _rounded(width: float, height: float, share: float = 0.5) -> tuple[Contour, ...]:
    radius = min(width, height) * share
    x, y, handle = width / 2, height / 2, radius * (1 - _KAPPA)
    steps = (
        ((x - radius, -y),),
        ((x - handle, -y), (x, handle - y), (x, radius - y)),
        ((x, y - radius),),
        ((x, y - handle), (x - handle, y), (x - radius, y)),
        ((radius - x, y),),
        ((handle - x, y), (-x, y - handle), (-x, y - radius)),
        ((-x, radius - y),),
        ((-x, handle - y), (handle - x, -y), (radius - x, -y)),
    )
    return (Contour((radius - x, -y), steps, True),)


def _lines(*paths: tuple[Point, ...], closed: bool = False) -> Form:
    """A form from paths in the square from -1 to 1."""
    return lambda width, height: tuple(
        polyline([(x * width / 2, y * height / 2) for x, y in path], closed) for path in paths
    )


def _polygon(*points: Point) -> Form:
    return _lines(points, closed=True)


def _around(*radii: float) -> Form:
    """A polygon with its corners at these distances, clockwise from the top."""
    turn = 2 * pi / len(radii)
    return _polygon(*((r * sin(i * turn), -r * cos(i * turn)) for i, r in enumerate(radii)))


def _mine(width: float, height: float) -> tuple[Contour, ...]:
    bar = (-0.95, -0.09), (0.95, -0.09), (0.95, 0.09), (-0.95, 0.09)
    bars = (tuple(turned(point, angle, (0, 0)) for point in bar) for angle in (0, 45, 90, 135))
    return (*_rounded(width * 0.66, height * 0.66), *_lines(*bars, closed=True)(width, height))


def _arc(centre: Point, radius: float, start: int, end: int) -> list[Point]:
    """Clockwise, in degrees from the right."""
    angles = map(radians, range(start, end + 1, 10))
    return [(centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles]


def _mirrored(*half: Point) -> tuple[Point, ...]:
    return (*half, *((-x, y) for x, y in reversed(half)))


# Each is the right half, from the top down.
_TREE = _mirrored(
    *_arc((0, -0.58), 0.42, -90, -20),
    *_arc((0.42, -0.36), 0.36, -90, 20),
    *_arc((0.52, 0.1), 0.38, -50, 120),
    (0.13, 0.43), (0.13, 0.8), (0.24, 1),
)  # fmt: skip
_TENT = _mirrored((0, -0.85), (0.92, 0.68), (1.05, 0.68), (1.05, 0.82), (0.32, 0.82), (0, -0.1))
_GLOBE = _mirrored(*_arc((0, -0.34), 0.64, -90, 50), (0.28, 0.42), (0.28, 0.8), (0.12, 0.98))
_COLLAR = (0.28, 0.5), (-0.28, 0.5)


def _arrow(width: float, height: float) -> tuple[Contour, ...]:
    """A shaft and barbs, or a block if it is too stubby for those."""
    thin = _lines(((-1, 0), (1, 0)), ((0.3, -0.7), (1, 0), (0.3, 0.7)))
    return (FORMS["block-arrow"] if height > width else thin)(width, height)


FORMS: dict[str, Form] = {
    "circle": _rounded,
    "pill": _rounded,
    "square": _polygon((-1, -1), (1, -1), (1, 1), (-1, 1)),
    "rounded-square": lambda width, height: _rounded(width, height, 0.2),
    "diamond": _around(1, 1, 1, 1),
    "triangle": _polygon((0, -1), (1, 1), (-1, 1)),  # points up
    "hexagon": _around(*(1,) * 6),
    "star": _around(*(1, 0.4) * 5),
    "mine": _mine,
    "tree": _polygon(*_TREE),
    "tent": _polygon(*_TENT),
    "bulb": _lines(_GLOBE, _COLLAR, closed=True),
    "moon": _polygon(*_arc((0, 0), 1, -70, 160), *reversed(_arc((-0.36, -0.36), 0.91, -30, 120))),
    "sun": _around(*(1, 0.72) * 12),
    "cross": _lines(((-1, -1), (1, 1)), ((-1, 1), (1, -1))),
    "plus": _lines(((-1, 0), (1, 0)), ((0, -1), (0, 1))),
    "bar": _lines(((-1, 0), (1, 0))),
    "chevron": _lines(((-1, -1), (1, 0), (-1, 1))),
    "arrow": _arrow,
    "arrowhead": _polygon((-1, -1), (1, 0), (-1, 1)),
    "block-arrow": _polygon(
        (-1, -0.35), (0.1, -0.35), (0.1, -1), (1, 0), (0.1, 1), (0.1, 0.35), (-1, 0.35)
    ),
}


def outline(form: str, at: Point, width: float, height: float, angle: float) -> tuple[Contour, ...]:
    """A form about `at`, turned clockwise by `angle` degrees."""
    if form not in FORMS:
        raise unknown("shape", form, FORMS)

    def put(point: Point) -> Point:
        return turned(point, angle, at)

    return tuple(
        Contour(put(part.start), tuple(tuple(map(put, step)) for step in part.steps), part.closed)
        for part in FORMS[form](width, height)
    )


def turned(point: Point, angle: float, origin: Point) -> Point:
    """`point` turned clockwise about (0, 0), then measured from `origin`."""
    x, y = point
    if angle:
        c, s = cos(radians(angle)), sin(radians(angle))
        x, y = x * c - y * s, x * s + y * c
    return origin[0] + x, origin[1] + y
