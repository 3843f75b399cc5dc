"""The colours of f-puzzles and SudokuPad, as browsers take them, made opaque for paper."""

import re

from gridpress.model.sheet import WHITE, Colour

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")


def colour_of(name: object, otherwise: Colour | None) -> Colour | None:
    """The colour as it looks over white, or None where it would add no ink and hide nothing."""
    if (channels := _channels(name)) is None:
        return otherwise
    *parts, alpha = channels
    colour = "#" + bytes(255 - round((255 - part) * alpha / 255) for part in parts).hex()
    return None if colour == WHITE and alpha < 255 else colour


def is_sheer(name: object) -> bool:
    """Whether what lies below shows through."""
    channels = _channels(name)
    return channels is not None and channels[3] < 255


def sheer(colour: Colour) -> str:
    """The most see-through colour that looks like this one over white."""
    parts = bytes.fromhex(colour[1:])
    alpha = 255 - min(parts)
    strong = (255 - round((255 - part) * 255 / (alpha or 1)) for part in parts)
    return "#" + bytes((*strong, alpha)).hex().upper()


def _channels(name: object) -> bytes | None:
    """Red, green, blue and opacity."""
    text = name.strip().lower() if isinstance(name, str) else ""
    if not (match := _HEX.fullmatch("#fff0" if text in ("none", "transparent") else text)):
        return None
    digits = match[1] if len(match[1]) > 4 else "".join(digit * 2 for digit in match[1])
    return bytes.fromhex(digits.ljust(8, "f"))
