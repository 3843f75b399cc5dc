"""A Shape whose form is a family and a variant, such as `tents 1`, is a picture from the palette.

Its `fill` is the colour that its author chose for it, if any.
"""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from gridpress.draw.palette import BACKDROPS, PARTS, VARIANTS
from gridpress.draw.strokes import FINE, Finish, Picture, arc, box, disc, turn
from gridpress.model.sheet import BLACK, WHITE, Colour, Line, Pen, Point, Shape

Variant = int | list[int]
_NAME = re.compile(r"([\w+]+) ([0-9]{1,9}|\[[01](?:, [01])*\])")
_QUERY = (*arc(0.12, 180, 430, (0, -0.12)), (0, 0.08))
_UNKNOWN = Finish(Pen(dash=(0.1, 0.1)))(box(0.8, 0.8)) + FINE(_QUERY, disc(0.015, 0, 0.22))


def named(form: str) -> tuple[str, Variant] | None:
    found = _NAME.fullmatch(form)
    return (found[1], json.loads(re.sub(r"^0+(?=.)", "", found[2]))) if found else None


@lru_cache(maxsize=1024)
def picture(form: str) -> Picture | None:
    family, variant = named(form) or ("", 0)
    if isinstance(variant, int):
        return dict(zip((*range(1, 10), 0), VARIANTS.get(family, ()), strict=False)).get(variant)
    if family not in PARTS or any(variant[len(PARTS[family]) :]):
        return None
    lit = (part for part, on in zip(PARTS[family], variant, strict=False) if on)
    return sum(lit, BACKDROPS.get(family, ()))


def lines_of(shape: Shape) -> Iterator[Line]:
    """The picture as plain lines. One that the palette lacks is a question mark in a box."""
    strokes = picture(shape.form)
    strokes = _UNKNOWN if strokes is None else strokes
    scale = min(1, shape.width / 0.8)  # it shrinks with a shape of less than the usual width
    for points, finish in strokes:
        main = shape.fill and finish == strokes[-1][1]
        pen, fill = tinted(finish, shape.fill) if main else finish
        yield Line(
            role=shape.role,
            layer=shape.layer,
            cells=shape.cells,
            points=turn(tuple((x * scale, y * scale) for x, y in points), shape.angle, shape.at),
            pen=pen,
            fill=fill,
        )


def tinted(finish: Finish, colour: Colour | None) -> Finish:
    """A chosen colour goes on the inside of a shape, or on its rim if that is all there is."""
    pen, fill = finish
    if colour is None:
        return finish
    if pen and (fill is None or (fill == WHITE and pen.colour != BLACK and colour != WHITE)):
        return Finish(replace(pen, colour=colour), fill)
    return Finish(replace(pen, colour=colour) if pen and pen.colour == fill else pen, colour)


def moved(family: str, variant: Variant, move: Callable[[Point], Point]) -> Variant | None:
    """The variant that looks as this one does once it is turned or mirrored, if there is one."""

    def look(strokes: Picture, move: Callable[[Point], Point] = lambda point: point) -> object:
        return {
            (frozenset((round(x, 5), round(y, 5)) for x, y in map(move, points)), finish)
            for points, finish in strokes
        }

    if isinstance(variant, list):
        lit = [look(part, move) for part, on in zip(PARTS[family], variant, strict=False) if on]
        flags = [int(look(part) in lit) for part in PARTS[family]]
        return flags if sum(flags) == len(lit) else None
    wanted = look(VARIANTS[family][(variant - 1) % 10], move)
    return next((n % 10 for n, one in enumerate(VARIANTS[family], 1) if look(one) == wanted), None)
