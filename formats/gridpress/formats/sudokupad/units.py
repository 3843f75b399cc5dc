"""SudokuPad's measures, places and colours, checked as they are read."""

import re
from dataclasses import dataclass
from itertools import pairwise, starmap
from math import dist

from gridpress.formats.sudoku_sites.colours import colour_of, is_sheer
from gridpress.formats.sudoku_sites.data import Item, absent, inside, items, listed, shown
from gridpress.model.errors import InputError
from gridpress.model.grid import MAX_SIDE, Cell, Cells
from gridpress.model.sheet import GREY, WHITE, Colour, Pen, Point, Weight, cell_at

PIXELS = 64  # to a cell, whatever `cellSize` says
FONT_EXTRA = 4  # pixels that the site adds to every `fontSize`
THICKNESS = {Weight.FINE: 1.0, Weight.MEDIUM: 2.0, Weight.HEAVY: 4.0}
MAX_EXTENT = 200_000  # in cells, of all lines and shapes together
_FAR = 3 * MAX_SIDE  # in cells
_NAMED = {"black": "#000", "white": "#fff", "red": "#f00", "blue": "#00f", "green": "#008000"}
_RGB = re.compile(r"rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})(?:,(1|1\.0|0|0?\.\d+))?\)")


def number(value: object, most: float = _FAR) -> float:
    try:
        found = float(str(value).removesuffix("px"))
    except ValueError:
        raise InputError(f"{shown(value)} should be a number") from None
    if not abs(found) <= most:
        raise InputError(f"{shown(value)} is too large; the limit is {most}")
    return found


def measure(item: Item, *keys: str, usual: float = 0, most: float = _FAR) -> float:
    """The first of these keys that is there."""
    return next((number(item[key], most) for key in keys if not absent(item.get(key))), usual)


def words(value: object) -> str:
    return "" if absent(value) else str(value).strip()


def is_on(value: object) -> bool:
    return words(value).lower() not in ("", "0", "false")


@dataclass(frozen=True, slots=True)
class Origin:
    """Where the playing area starts on the canvas."""

    top: int = 0
    left: int = 0

    def point(self, pair: object) -> Point:
        if not isinstance(pair, list) or len(pair) != 2:
            raise InputError(f"{shown(pair)} should be a row and a column")
        return round(number(pair[1]) - self.left, 4), round(number(pair[0]) - self.top, 4)

    def cells(self, pairs: object) -> Cells:
        return tuple(sorted({cell_at(self.point(pair)) for pair in listed(pairs) if pair != {}}))


def check_extent(data: Item) -> None:
    """A few characters can span hundreds of cells, so a short text could take hours to read."""
    total = 0.0
    for key in ("underlays", "overlays", "lines", "arrows"):
        with inside(key):
            for item in items(data.get(key)):
                points = map(Origin().point, listed(item.get("wayPoints")))
                total += sum(starmap(dist, pairwise(points))) + len(words(item.get("d"))) / 10
                total += abs(measure(item, "width") * measure(item, "height"))
    if total > MAX_EXTENT:
        raise InputError(f"the lines and shapes of this puzzle cover over {MAX_EXTENT:,} cells")


def cells_near(point: Point) -> Cells:
    """The cell that a point is in, or those that it lies between."""
    x, y = point
    near: set[Cell] = {cell_at((x + a, y + b)) for a in (-0.02, 0.02) for b in (-0.02, 0.02)}
    return tuple(sorted(near))


def ink(name: object, opacity: float = 1) -> tuple[Colour | None, bool]:
    """A colour as it looks over white, and whether what lies below shows through."""
    text = "".join(words(name).lower().split()) or "none"
    if match := _RGB.fullmatch(text):
        channels = (*map(int, match.groups()[:3]), round(float(match[4] or 1) * 255))
        text = "#" + bytes(min(channel, 255) for channel in channels).hex()
    text = _NAMED.get(text, text)
    colour = colour_of(text, GREY)
    if colour and opacity < 1:
        return colour_of(f"{colour}{round(max(opacity, 0) * 255):02x}", GREY), True
    return colour, is_sheer(text)


def is_colour(name: object) -> bool:
    text = "".join(words(name).lower().split()) or "none"
    known = text in _NAMED or _RGB.fullmatch(text)
    return bool(known) or colour_of(text, GREY) == colour_of(text, WHITE)


def pen_of(item: Item, colour: Colour | None, pixels: float) -> Pen | None:
    if colour is None or pixels <= 0:
        return None
    lengths = re.findall(r"[0-9]*\.?[0-9]+", words(item.get("stroke-dasharray")))[:8]
    dash = tuple(round(number(length, _FAR * PIXELS) / PIXELS, 4) for length in lengths)
    dash *= 1 + len(dash) % 2
    width = Weight.FINE if pixels < 1.8 else Weight.MEDIUM if pixels < 2.6 else None
    return Pen(colour, width or round(pixels / PIXELS, 4), dash if sum(dash) > 0.02 else ())
