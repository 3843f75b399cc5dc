"""SVG path data, which SudokuPad takes for whatever is no rectangle, circle or plain line."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from gridpress.draw.borders import loops
from gridpress.draw.shapes import outline
from gridpress.formats.sudokupad.units import PIXELS, Origin
from gridpress.model.errors import InputError
from gridpress.model.sheet import Outline, Point, Shape

_INSET = 0.08
_STEPS = 8  # straight pieces to a curve


def strokes_of(data: str, origin: Origin) -> list[tuple[Point, ...]]:
    """Raises InputError if the data is no path."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    strokes: list[list[Point]] = []
    try:
        parse_path(data, pen)
        for verb, points in pen.value:
            if verb == "moveTo":
                strokes.append([*points])
            elif verb == "closePath" and strokes[-1][0] != strokes[-1][-1]:
                strokes[-1].append(strokes[-1][0])
            elif points:
                strokes[-1] += _flat(strokes[-1][-1], points)
    except (ValueError, LookupError, TypeError, ArithmeticError, AttributeError):
        raise InputError("this is no SVG path") from None
    return [tuple(origin.point([y / PIXELS, x / PIXELS]) for x, y in each) for each in strokes]


def path_data(mark: Shape | Outline) -> str:
    strokes: Iterable[list[Point]]
    if isinstance(mark, Outline):
        strokes = ([*loop, loop[0]] for loop in loops(mark.cells, _INSET))
    else:
        strokes = []
        for part in outline(mark.form, mark.at, mark.width, mark.height, mark.angle):
            points = [part.start]
            for step in part.steps:
                points += _flat(points[-1], step)
            strokes.append(points + points[:1] * part.closed)
    return "".join(
        "M" + "L".join(f"{x * PIXELS:.1f} {y * PIXELS:.1f}" for x, y in stroke)
        for stroke in strokes
    )


def _flat(start: Point, step: Sequence[Point]) -> list[Point]:
    """The points along a straight step or a Bézier curve, after its start."""
    if len(step) == 1:
        return [*step]
    found = []
    for share in (count / _STEPS for count in range(1, _STEPS + 1)):
        points = [start, *step]
        while points[1:]:
            points = [
                (x + (next_x - x) * share, y + (next_y - y) * share)
                for (x, y), (next_x, next_y) in pairwise(points)
            ]
        found += points
    return found
