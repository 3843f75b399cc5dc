"""The colour of a mark, and the plain name that a player would give it."""

import re
from colorsys import rgb_to_hsv
from math import dist

from gridpress.model.sheet import WHITE, Colour, Fill, Line, Mark, Outline, Shape, Text

_HUES = {
    15: "red", 45: "orange", 70: "yellow", 165: "green", 188: "turquoise",
    255: "blue", 295: "purple", 345: "pink", 361: "red",
}  # fmt: skip
NAMES = ("black", "grey", "white", "brown", *dict.fromkeys(_HUES.values()))
_ALSO = {
    "gray": "grey", "cyan": "turquoise", "teal": "turquoise", "violet": "purple",
    "magenta": "pink", "gold": "yellow", "peach": "orange",
}  # fmt: skip
_IN_PROSE = _ALSO | {
    "lavender": "purple", "lilac": "purple", "indigo": "purple", "aqua": "turquoise",
    "lime": "green", "golden": "yellow", "beige": "orange", "amber": "orange", "maroon": "red",
    "silver": "grey",
}  # fmt: skip
_TYPICAL = {
    "red": "#e03030", "orange": "#f09020", "yellow": "#f0e020", "green": "#30b030",
    "turquoise": "#30c8c0", "blue": "#3070e0", "purple": "#9030d0", "pink": "#ffa0c8",
    "brown": "#8b5a2b",
}  # fmt: skip
_WHEEL = tuple(dict.fromkeys(_HUES.values()))


def colour_of(mark: Mark, *, rim: bool = False) -> Colour:
    """With `rim`, a white shape with a coloured rim has the colour of the rim."""
    if rim and isinstance(mark, Shape) and mark.pen and mark.fill == WHITE:
        return WHITE if is_plain(mark.pen.colour) else mark.pen.colour
    if isinstance(mark, Fill | Text):
        return mark.colour
    if isinstance(mark, Line | Shape) and mark.fill:
        return mark.fill
    return mark.pen.colour if isinstance(mark, Line | Shape | Outline) and mark.pen else WHITE


def name_of(colour: Colour) -> str:
    hue, saturation, value = rgb_to_hsv(*(byte / 255 for byte in bytes.fromhex(colour[1:])))
    if value < 0.2:
        return "black"
    if saturation < (0.06 if value > 0.96 else 0.1):  # on white, even a faint tint shows
        return "white" if value > 0.96 else "grey"
    name = next(name for limit, name in _HUES.items() if hue * 360 < limit)
    return "brown" if name == "orange" and value < 0.7 else name


def is_plain(mark: Mark | Colour) -> bool:
    """Setters use colour to say that a mark is not the usual one."""
    return name_of(mark if isinstance(mark, str) else colour_of(mark)) in ("black", "grey", "white")


def named_in(text: str) -> set[str]:
    """The colours that an English text names, in our names for them."""
    words = set(re.findall(r"[a-z]+", text.lower()))
    return {_IN_PROSE.get(word, word) for word in words}.intersection(NAMES)


def distance(colour: Colour, name: str) -> float:
    """How far a colour is from what most people mean by the name of a hue."""
    return dist(bytes.fromhex(colour[1:]), bytes.fromhex(_TYPICAL[name][1:]))


def neighbours_of(name: str) -> tuple[str, ...]:
    """The names that someone else might give to a colour of this name."""
    if name not in _WHEEL:
        return ("orange", "red") if name == "brown" else ()
    place = _WHEEL.index(name)
    near = _WHEEL[place - 1], _WHEEL[(place + 1) % len(_WHEEL)]
    return (*near, "brown") if name in ("red", "orange") else near


def spelt(word: str) -> str | None:
    """A colour's name or `#rrggbb` in its one spelling, or None if the word is neither."""
    if re.fullmatch(r"#[0-9a-f]{3}", word):
        return "#" + "".join(digit * 2 for digit in word[1:])
    if re.fullmatch(r"#?[0-9a-f]{6}", word):
        return f"#{word[-6:]}"
    return word if word in NAMES else _ALSO.get(word)
