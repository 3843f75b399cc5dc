"""Numbers that mark where a path begins and ends."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from string import ascii_letters

from gridpress.kinds.clues.circled import CIRCLED_NUMBERS, MaybeCircled
from gridpress.kinds.clues.numbers import GIVENS, NUMBERS, CellNumbers, number_text
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import WHITE, Mark

LETTERS: dict[Value, int] = {letter: n for n, letter in enumerate(ascii_letters.swapcase(), 1)}


class RingedEnds(CellNumbers):
    """Givens that count the cells. The first and the last stand in rings."""

    zero_is_blank = True

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        ends = 1, len(puzzle.board.cells)
        for clue in clues:
            if clue.value in ends:
                ring, text = CIRCLED_NUMBERS.draw([clue], puzzle)
                yield from (ring, replace(text, bold=True))  # type: ignore[call-arg]
            else:
                text = number_text(clue.cells[0], clue.value, clue, bold=True)
                yield replace(text, size=min(text.size, 0.56))

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """A ring round any other number may be a variant's mark."""
        plain = list(super().find(marks, grid))
        ends = 1, max((each.clues[0].number or 0 for each in plain), default=1)
        ringed = {each.clues[0].cells: each.marks for each in CIRCLED_NUMBERS.find(marks, grid)}
        for found in plain:
            (clue,) = found.clues
            yield replace(found, marks=ringed[clue.cells]) if clue.value in ends else found


class PairedNumbers(MaybeCircled):
    """Letters may be typed in their place, and are numbered as in the alphabet."""

    discs = ("white",)
    zero_is_blank = True

    def parse(self, token: str) -> Value:
        return token if token in LETTERS else super().parse(token)

    def token(self, value: Value) -> str:
        return super().token(LETTERS.get(value, value))

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if number := LETTERS.get(clue.value):
            if any(other.value == number for other in puzzle.clues):
                raise InputError(
                    f"the {clue.value} at {clue.place} would be printed as {number}, which is "
                    "taken; use only letters or only numbers"
                )
            clue = replace(clue, value=number)
        return super().normalise(clue, puzzle)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        """A path stops short of the number, which can then still be read."""
        texts = (number_text(clue.cells[0], clue.value, clue) for clue in clues)
        return [replace(text, size=min(text.size, 0.56), backing=WHITE) for text in texts]

    def remark(self, typed: Clue, clue: Clue) -> str | None:
        return "letters were read as numbers, with A for 1" if typed.value in LETTERS else None


RINGED_GIVENS = RingedEnds(GIVENS.name, bold=True, open=False)
PAIRS = PairedNumbers(NUMBERS.name)
