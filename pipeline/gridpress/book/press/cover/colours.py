"""Mixing a cover's colours, and telling whether type in one can be read on another."""

from gridpress.model.sheet import BLACK, WHITE, Colour

LEAST_CONTRAST = 3  # what WCAG asks of large type


def mixed(base: Colour, other: Colour, share: float) -> Colour:
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round((1 - share) * a + share * b) for a, b in pairs).hex()


def contrast(one: Colour, other: Colour) -> float:
    """WCAG's ratio, from 1 to 21."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def legible(on: Colour, *wished: Colour) -> Colour:
    """The first of these that can be read there; or else black or white."""
    plain = max(BLACK, WHITE, key=lambda colour: contrast(colour, on))
    return next((colour for colour in wished if contrast(colour, on) >= LEAST_CONTRAST), plain)


def _luminance(colour: Colour) -> float:
    parts = (part / 255 for part in bytes.fromhex(colour[1:]))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
