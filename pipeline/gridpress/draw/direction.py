"""Which text needs shaping, and in what order its parts stand on a line."""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import TypeVar

LEFT_MARK, RIGHT_MARK = "\u200e", "\u200f"  # unseen letters, which give a line its direction
SHAPED_SCRIPTS = (
    "\u0590-\u109f\u1700-\u1cff\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00011fff\U0001e800-\U0001efff"
)
_SHAPED = re.compile(f"[{SHAPED_SCRIPTS}{RIGHT_MARK}]")
Label = TypeVar("Label", bound=Hashable)


def is_shaped(text: str) -> bool:
    """Whether it would be wrong to set this a character at a time, from the left."""
    return not text.isascii() and _SHAPED.search(text) is not None


def right_to_left(text: str) -> bool:
    """The first letter decides."""
    if not is_shaped(text):
        return False
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def directed(text: str, leftward: bool) -> str:
    """A part of a paragraph, marked if alone it would run the other way."""
    if right_to_left(text) == leftward:
        return text
    return (RIGHT_MARK if leftward else LEFT_MARK) + text


def ordered(text: str, labels: Sequence[Label]) -> list[tuple[Label, str, bool]]:
    """A line's stretches of one label and one direction, from the left.

    Each character has a label, such as its font. A stretch keeps the order in which it was typed,
    and comes with whether it runs from right to left.
    """
    keyed = zip(_levels(text), labels, text, strict=True)
    parts = [
        (level, label, "".join(char for *_, char in chars))
        for (level, label), chars in groupby(keyed, lambda each: each[:2])
    ]
    for least in range(max(part[0] for part in parts), 0, -1):  # rule L2 of Unicode's annex 9
        groups = [(turn, list(same)) for turn, same in groupby(parts, lambda p: p[0] >= least)]  # noqa: B023
        parts = [part for turn, same in groups for part in (same[::-1] if turn else same)]
    return [(label, part, level % 2 == 1) for level, label, part in parts]


def _levels(text: str) -> list[int]:
    """Each character's level under Unicode's bidirectional algorithm: odd ones run leftward."""
    from bidi import get_display

    # Only the library's account of its work gives the levels, one for each byte of UTF-8.
    account = get_display(text, base_dir="R" if right_to_left(text) else "L", debug=True)
    by_byte = re.findall(r"Level\(\n *(\d+),", str(account))
    starts = (index for index, byte in enumerate(text.encode()) if byte & 0xC0 != 0x80)
    return [int(by_byte[index]) for index in starts]


def from_left(texts: Sequence[str], leftward: bool) -> list[tuple[int, str]]:
    """For a line in several styles: its pieces in order, each with the index of its text."""
    whole = directed("".join(texts), leftward)
    if not (texts and is_shaped(whole)):
        return list(enumerate(texts))
    owners = [index for index, text in enumerate(texts) for _ in text]
    parts = ordered(whole, [0] * (len(whole) - len(owners)) + owners)
    return [(index, directed(part, turned)) for index, part, turned in parts]
