"""Telling a number from a label, where a clue may hold either."""

import re
from unicodedata import normalize

_DRESSED = re.compile(r"[+=]?\s*([0-9]{1,6})(?:\.0*|,0?|;)?")
_LIKE_DIGITS = re.compile(r"[lI|][lI|Oo]+")


def number_meant(text: str) -> int | None:
    """The number in `9`, `9.0`, `+9`, `9,` or a full-width `９`. A raised `²` may be a power."""
    plain = all(char.isdecimal() for char in text if char.isdigit())
    match = _DRESSED.fullmatch(normalize("NFKC", text)) if plain else None
    return int(match[1]) if match else None


def looks_like_number(text: str) -> bool:
    """Such as `1O`, `1 2`, `-9`, `<10` or `lO`: whatever it says, it is more than a name."""
    return any(char.isnumeric() for char in text) or bool(_LIKE_DIGITS.fullmatch(text))
