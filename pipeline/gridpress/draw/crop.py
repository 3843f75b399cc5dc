"""Where a box's ink really lies, and the box cut to that."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from fontTools.misc.bezierTools import calcCubicBounds

from gridpress.draw.box import Box, Contour, Figure, Run, Stroke, flatten
from gridpress.draw.extent import Extent
from gridpress.draw.glyphs import inked
from gridpress.model.sheet import WHITE, Point


def ink_of(*boxes: Box) -> Extent:
    """In points, with the weight of lines and the shapes of letters. White is not ink."""
    points = [
        (x + across, y + down)
        for box in boxes
        for x, y, ink in flatten(box)
        if isinstance(ink, Figure | Run)
        for across, down in _outermost(ink)
    ]
    xs, ys = zip(*points or [(0, 0)], strict=True)
    return Extent(min(xs), min(ys), max(xs), max(ys))


def cropped(box: Box, to: Extent) -> Box:
    return Box(to.width, to.height, parts=((-to.left, -to.top, box),))


def _outermost(ink: Figure | Run) -> Iterator[Point]:
    if isinstance(ink, Run):
        yield from inked(ink) if ink.colour != WHITE else ()
    elif ink.stroke and ink.stroke.colour != WHITE:
        for contour in ink.contours:
            yield from _stroked(contour, ink.stroke)
    elif ink.fill not in (None, WHITE):
        for contour in ink.contours:
            yield from _stroked(contour, Stroke(WHITE, 0))


def _stroked(contour: Contour, stroke: Stroke) -> Iterator[Point]:
    half = stroke.width / 2
    steps = [(contour.start,), *contour.steps, *[(contour.start,)] * contour.closed]
    for (*_, start), step in pairwise(steps):
        (x0, y0), (x1, y1) = start, step[-1]
        if len(step) > 1:
            x0, y0, x1, y1 = calcCubicBounds(start, *step)
        elif stroke.cap != "round" and (length := dist(start, step[0])):
            dx, dy = (x1 - x0) / length * half, (y1 - y0) / length * half
            if stroke.cap == "square" or contour.closed:
                x0, y0, x1, y1 = x0 - dx, y0 - dy, x1 + dx, y1 + dy
            for x, y in (x0, y0), (x1, y1):
                yield from ((x - dy, y + dx), (x + dy, y - dx))
            continue
        yield min(x0, x1) - half, min(y0, y1) - half
        yield max(x0, x1) + half, max(y0, y1) + half
