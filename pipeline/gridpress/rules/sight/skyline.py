"""Buildings seen along a line, for Skyscrapers and for the sudoku rule of that name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridpress.model.encoder import Encoder
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule


@dataclass(slots=True, eq=False)
class Seen(Condition):
    """So many digits are higher than all before them. The first always is, even a 0."""

    number: int

    def holds(self, values: Sequence[int]) -> bool:
        highest, seen = -1, 0
        for digit in values:
            if digit > highest:
                highest, seen = digit, seen + 1
        return seen == self.number

    def encode(self, encoder: Encoder) -> None:
        def step(state: tuple[int, int], _: int, digit: int) -> tuple[int, int] | None:
            highest, seen = state
            if digit <= highest:
                return state
            return (digit, seen + 1) if seen < self.number else None

        line = [encoder.digit[cell] for cell in self.spots]
        encoder.automaton(line, (-1, 0), step, lambda state: state[1] == self.number)


@dataclass(eq=False)
class CountsSeen(Rule):
    outside: ClueKind

    name = "buildings-seen"
    sentence = (
        "A number outside the grid counts the buildings seen from there: those higher than every "
        "one before them."
    )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.outside.name):
            if clue.number is not None:
                yield Seen(clue.cells, clue.number, clue=clue)
