"""What Penpa+'s style codes look like. The reader and the writer share these tables."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from gridpress.draw.strokes import Finish
from gridpress.model.sheet import BLACK, DARK, GREY, LIGHT, WHITE, Colour, Pen, Role, Weight

GREEN, BLUE, RED = "#208020", "#0000ff", "#ff0000"

RULINGS: dict[str, Literal["solid", "dashed", "none"]] = {"1": "solid", "2": "dashed", "3": "none"}

SURFACES = {
    1: DARK, 2: "#b3ffb3", 3: LIGHT, 4: BLACK, 5: "#c0e0ff", 6: "#ffa3a3", 7: "#ffffa3", 8: GREY,
    9: "#ffb3ff", 10: "#ffcc80", 11: "#cc99ff", 12: "#eecab1",
}  # fmt: skip
SHADED = (1, 3, 4, 8)  # in an answer, any other colour is a solver's note

INKS = {
    1: BLACK, 2: GREEN, 3: GREY, 4: WHITE, 7: WHITE, 8: "#187bcd", 9: BLUE, 10: RED, 11: WHITE,
    0: GREY,
}  # fmt: skip
DISCS = {6: WHITE, 7: BLACK, 11: RED}  # text styles that stand in a circle
PATCHED = 5  # the text style that hides what runs behind it
TEXT_SIZES = {"1": 0.65, "10": 0.55, "6": 0.4, "5": 0.25}
CORNER_SIZE = 0.3

PENS = {
    2: Pen(BLACK, Weight.HEAVY),
    21: Pen(BLACK, 0.13),
    80: Pen(BLACK, Weight.FINE),
    12: Pen(DARK, Weight.FINE, (0.1, 0.1)),
    13: Pen(BLACK, Weight.HEAVY, (0, 0.2)),
    5: Pen(LIGHT, Weight.HEAVY),
    3: Pen(GREEN, Weight.HEAVY),
    8: Pen(RED, Weight.HEAVY),
    9: Pen(BLUE, Weight.HEAVY),
    30: Pen(GREEN, Weight.HEAVY, twin=0.3),
    40: Pen(GREY, Weight.MEDIUM, trim=0.2),
    4: Pen(BLACK, Weight.MEDIUM),
    1: Pen(BLACK, Weight.FINE),
    6: Pen(GREY, 0.32),
    7: Pen(GREY, Weight.FINE),
    11: Pen(BLACK, Weight.FINE, (0.06, 0.14)),
    14: Pen(GREY, Weight.MEDIUM, (0.14, 0.11)),
    17: Pen(BLACK, Weight.HEAVY, (0.15, 0.1)),
    20: Pen(WHITE, Weight.FINE),
}
CAGE_PENS = {
    10: Pen(dash=(0.08, 0.06)),
    16: Pen(),
    7: Pen(GREY),
    15: Pen(GREY, dash=(0.08, 0.06)),
}
CROSS = 98
CLUE_LINES = (5, 9, 8, 12, 13, 80, 2, 21)  # clue lines that meet take different ones of these


class PathStyle(NamedTuple):
    """A layer that holds lists of points."""

    role: Role
    pen: Pen
    head: float = 0
    fill: Colour | None = None
    bulb: tuple[Pen | None, Colour] | None = None


PATHS = {
    "squareframe": PathStyle(Role.SYMBOL, Pen(LIGHT, 0.8)),
    "thermo": PathStyle(Role.THERMOMETER, Pen(LIGHT, 0.3), bulb=(None, LIGHT)),
    "nobulbthermo": PathStyle(Role.LINE, Pen(LIGHT, 0.3)),
    "arrows": PathStyle(Role.ARROW, Pen(GREY, Weight.MEDIUM), 0.25, bulb=(Pen(GREY), WHITE)),
    "direction": PathStyle(Role.SYMBOL, Pen(GREY, Weight.MEDIUM), 0.25),
    "polygon": PathStyle(Role.SYMBOL, Pen(), fill=BLACK),
}
BULB = 0.8

SYMBOLS = {
    f"{form}_{size}": (form, width)
    for form in ("circle", "square", "diamond")
    for size, width in {"L": 0.86, "M": 0.7, "S": 0.44, "SS": 0.26}.items()
} | {"square_LL": ("square", 1.0)}
PICTURES = {"mine": ("sun_moon", 4), "star": ("star", 2)}  # a form of ours: its symbol and variant
STAND_INS = {
    "sun": ("sun_moon", 1),
    "moon": ("sun_moon", 2),
    "tree": ("tents", 1),
    "tent": ("tents", 2),
    "bulb": ("sun_moon", 3),
}
"""Likewise, but only in writing: such a symbol is read as the palette's own picture."""
ARROWS = {  # length, breadth and finish; variant 1 points left
    "arrow_S": (0.6, 0.4, Finish(Pen(), BLACK)),
    "arrow_Short": (0.6, 0.62, Finish(Pen(), BLACK)),
    "arrow_N_B": (0.76, 0.38, Finish(Pen(width=Weight.MEDIUM), BLACK)),
    "arrow_N_G": (0.76, 0.38, Finish(Pen(LIGHT, Weight.MEDIUM), LIGHT)),
    "arrow_N_W": (0.76, 0.38, Finish(Pen(), WHITE)),
}


def nearest(colour: Colour, table: Mapping[int, Colour]) -> int:
    """The first of the codes whose colour is closest."""

    def distance(code: int) -> int:
        pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(table[code][1:]), strict=True)
        return sum((a - b) ** 2 for a, b in pairs)

    return min(table, key=distance)
