"""Colours as browsers take them, made opaque for paper."""

import re

from gridpress.model.sheet import WHITE, Colour

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")


def colour_of(name: object, otherwise: Colour | None) -> Colour | None:
    """The colour as it looks over white, or None where it lets what is below show unchanged."""
    text = name.strip().lower() if isinstance(name, str) else ""
    if text in ("none", "transparent"):
        return None
    if not (match := _HEX.fullmatch(text)):
        return otherwise
    digits = match[1] if len(match[1]) > 4 else "".join(digit * 2 for digit in match[1])
    red, green, blue, alpha = bytes.fromhex(digits.ljust(8, "f"))
    blend = bytes(255 - round((255 - part) * alpha / 255) for part in (red, green, blue))
    colour = f"#{blend.hex()}"
    return None if colour == WHITE and alpha < 255 else colour
