"""The display list: boxes of paths, positioned text and images, from which every back end writes.

Measures are in points, from a box's top left, with y downward. A page is just a box.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from gridpress.draw.fonts import Font
from gridpress.model.sheet import BLACK, Colour, Point

MM = 72 / 25.4
INCH = 72.0


@dataclass(frozen=True, slots=True)
class Contour:
    """A start, then steps: one point for a straight line, three for a Bézier curve."""

    start: Point
    steps: tuple[tuple[Point, ...], ...]
    closed: bool = False


@dataclass(frozen=True, slots=True)
class Stroke:
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: str = "round"  # or "butt" or "square", with which the joins are mitred


@dataclass(frozen=True, slots=True)
class Figure:
    contours: tuple[Contour, ...]
    stroke: Stroke | None = None
    fill: Colour | None = None


@dataclass(frozen=True, slots=True)
class Run:
    """Text in one font, starting at a point of its baseline."""

    at: Point
    text: str
    font: Font
    size: float
    colour: Colour = BLACK
    angle: float = 0  # degrees, clockwise
    tracking: float = 0  # added after each character


@dataclass(frozen=True, slots=True)
class Raster:
    """A picture's file, as `images.load_image` found it."""

    data: bytes = field(repr=False)
    width: int  # in pixels, once it is upright
    height: int


@dataclass(frozen=True, slots=True)
class PdfPage:
    """A page of someone's PDF. Its measures are of the trimmed page, as a viewer turns it."""

    data: bytes = field(repr=False)  # the whole file
    index: int
    width: float
    height: float
    bleed: float = 0  # how far the page goes on beyond its trim, on every side
    picture: Raster | None = None  # of the trimmed page, if that is to be printed in its place


@dataclass(frozen=True, slots=True)
class Placed:
    """A picture or a page, stretched over the rectangle whose top left is `at`."""

    at: Point
    width: float
    height: float
    source: Raster | PdfPage
    clip: tuple[float, float, float, float] | None = None  # left, top, width and height

    @property
    def ppi(self) -> float:
        """The resolution at which a Raster prints."""
        return INCH * min(self.source.width / self.width, self.source.height / self.height)


Ink = Figure | Run | Placed


@dataclass(frozen=True, slots=True)
class Box:
    width: float
    height: float
    ink: tuple[Ink, ...] = ()
    parts: tuple[tuple[float, float, "Box"], ...] = ()  # each with its place; painted after `ink`
    link: str | int | None = None  # in a screen edition, it leads to this address or page number


def polyline(points: Sequence[Point], closed: bool = False) -> Contour:
    return Contour(points[0], tuple((point,) for point in points[1:]), closed)


def rectangle(x: float, y: float, width: float, height: float) -> Contour:
    return polyline(((x, y), (x + width, y), (x + width, y + height), (x, y + height)), True)


def rule(width: float, weight: float, colour: Colour = BLACK) -> Box:
    line = polyline(((0, weight / 2), (width, weight / 2)))
    return Box(width, weight, (Figure((line,), Stroke(colour, weight, cap="butt")),))


def stack(boxes: Sequence[Box], gap: float = 0) -> Box:
    """One below another, flush left."""
    parts, y = [], 0.0
    for box in boxes:
        parts.append((0.0, y, box))
        y += box.height + gap
    width = max((box.width for box in boxes), default=0)
    return Box(width, max(y - gap, 0), parts=tuple(parts))


def spread(boxes: Sequence[Box], width: float, columns: int, gap: float = 0) -> Box:
    """Side by side, tops level, each in the middle of one of `columns` equal columns."""
    column = (width + gap) / columns
    parts = tuple(
        (index * column + (column - gap - box.width) / 2, 0.0, box)
        for index, box in enumerate(boxes)
    )
    return Box(width, max(box.height for box in boxes), parts=parts)


def sideways(box: Box) -> Box:
    """Its figures and text, turned so that its top is on the left."""

    def turned(x: float, y: float, ink: Ink) -> Ink:
        def point(at: Point) -> Point:
            return y + at[1], box.width - x - at[0]

        if isinstance(ink, Placed):
            raise TypeError("a picture cannot be turned")
        if isinstance(ink, Run):
            return replace(ink, at=point(ink.at), angle=ink.angle - 90)
        contours = (
            Contour(point(c.start), tuple(tuple(map(point, step)) for step in c.steps), c.closed)
            for c in ink.contours
        )
        return replace(ink, contours=tuple(contours))

    return Box(box.height, box.width, tuple(turned(*each) for each in flatten(box)))


def flatten(box: Box, x: float = 0, y: float = 0) -> Iterator[tuple[float, float, Ink]]:
    """All ink in painting order, each piece with the origin that it is measured from."""
    for ink in box.ink:
        yield x, y, ink
    for dx, dy, part in box.parts:
        yield from flatten(part, x + dx, y + dy)
