"""Letters from A: given in cells, standing in the margin, and how many of them a puzzle uses."""

import re
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase
from types import MappingProxyType

from gridpress.kinds.clues.numbers import NUMBER, CellNumbers
from gridpress.kinds.clues.outside import OutsideNumbers
from gridpress.kinds.clues.totals import Total
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import SIDES, Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark, Text, cell_at

_RANGE = re.compile(r"[(\[{]?A(?:[-–—~〜]|\.\.\.?|TO)([A-Z])[)\]}]?")


class OutsideLetters(OutsideNumbers):
    letters = ascii_uppercase
    sides = MappingProxyType({side: side for side in SIDES})


class LetterCount(Total):
    """Printed as a range above the grid's margin: (A–D)."""

    one_line = True

    def parse(self, token: str) -> int:
        if NUMBER.fullmatch(token):
            return int(token)
        if not (count := _count_in(token)):
            raise InputError(f"'{token[:20]}' is no run of letters from A; write it like A-D, or 4")
        return count

    def token(self, value: Value) -> str:
        return f"A-{OUTSIDE_LETTERS.token(value)}"

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        at = puzzle.grid.cols - 0.5, -1.5
        for clue in clues:
            text = f"(A–{OUTSIDE_LETTERS.token(clue.value)})"
            yield Text(at=at, cells=(cell_at(at),), text=text, size=0.4, clue=clue)

    def words(self) -> tuple[()]:
        return ()

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for mark in marks:
            if not isinstance(mark, Text) or cell_at(mark.at) in grid:
                continue
            if (count := _count_in(mark.text)) > 1:
                yield Found((Clue(self.name, (), count),), (mark,))


def _count_in(text: str) -> int:
    """Of the letters in "A-D" or "A, B, C, D"; else 0."""
    text = re.sub(r"[\s,]", "", text.upper())
    if match := _RANGE.fullmatch(text):
        return ascii_uppercase.index(match[1]) + 1
    text = text.strip("()[]{}")
    return len(text) if ascii_uppercase.startswith(text) else 0


def letter_count(puzzle: Puzzle) -> int:
    """0 until the puzzle has said."""
    return next((clue.number or 0 for clue in puzzle.of_kind(LETTER_COUNT.name)), 0)


GIVEN_LETTERS = CellNumbers("given", bold=True, open=False, letters=ascii_uppercase)
OUTSIDE_LETTERS = OutsideLetters()
LETTER_COUNT = LetterCount("number of letters", "letters")
