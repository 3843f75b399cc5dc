"""The text that other programs write. It is known by its shape, and is read but never written."""

import re
from collections.abc import Callable
from contextlib import suppress

from gridpress.formats.base import SUDOKU, Hints, only_puzzle
from gridpress.formats.text.answers import Results
from gridpress.formats.text.programs import qqwing, sdx, slk
from gridpress.kinds.clues.regions import REGIONS
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import find_genre

_TWO_SIDES = re.compile(r"\s*[0-9]{1,3} *\n *[0-9]{1,3} *\n(?:[0-9]+ *\n)?\S+ +\S")
_ONE_SIDE = re.compile(r"\s*([0-9]{1,2}) *\n")


def detect(text: str) -> bool:
    return qqwing.detect(text) or sdx.detect(text) or slk.detect(text)


def read(text: str, hints: Hints, read_grids: Callable[[str], Results]) -> Results:
    """`read_grids` reads the text that people type, which is all the rest."""
    if qqwing.detect(text):
        return qqwing.read(text, read_grids)
    if sdx.detect(text) and find_genre(hints.genre or SUDOKU).has(REGIONS):
        return sdx.read(text, read_grids)
    if slk.detect(text):
        return only_puzzle(lambda: slk.read(text))
    if hints.genre and _TWO_SIDES.match(text):
        return _kanpen(text, hints.genre, read_grids)
    if _has_entries(text):
        return _kanpen(text, hints.genre or SUDOKU, read_grids)
    return read_grids(text)


def _has_entries(text: str) -> bool:
    """Whether a square of givens is followed by a player's: . for each given, and else a digit."""
    side = _ONE_SIDE.match(text)
    tokens = text[side.end() : 20000].split() if side else []
    if not side or len(tokens) != 2 * (count := int(side[1]) ** 2):
        return False
    pairs = zip(tokens[:count], tokens[count:], strict=True)
    unlike = sum((given == ".") != (entry == ".") for given, entry in pairs)
    return unlike > 0.9 * count and "." in tokens[:count] and "." in tokens[count:]


def _kanpen(text: str, name: str, read_grids: Callable[[str], Results]) -> Results:
    """Text that only starts like such a file may still be a typed grid."""
    from gridpress.formats.text.programs import kanpen

    genre = None
    with suppress(InputError):
        genre = find_genre(name)
    if not (genre and kanpen.has_form(genre)):
        yield from read_grids(text)
        return
    try:
        yield 1, kanpen.read(text, genre)
    except InputError as error:
        typed = [] if _has_entries(text) else list(read_grids(text))
        sound = len(typed) == 1 or (typed and not text.split("\n")[2].endswith(" "))
        yield from typed if sound and all(isinstance(p, Puzzle) for _, p in typed) else [(1, error)]
