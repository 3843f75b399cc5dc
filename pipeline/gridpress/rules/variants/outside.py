"""Rules that read a number outside the grid. A condition's spots run away from the clue."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition
from gridpress.rules.sight.skyline import Seen
from gridpress.rules.variants.base import ClueRule


@dataclass(slots=True, eq=False)
class Room(Condition):
    """The first digit says which cell holds the number; a 0 says that none does."""

    number: int

    def holds(self, values: Sequence[int]) -> bool:
        if values[0] == 0:
            return self.number not in values
        return values[0] <= len(values) and values[values[0] - 1] == self.number

    def encode(self, encoder: Encoder) -> None:
        here = [encoder.digit[cell].get(self.number, FALSE) for cell in self.spots]
        for room, first in encoder.digit[self.spots[0]].items():
            if room == 0:
                for lit in here:
                    encoder.clause([-first, -lit])
            else:
                encoder.clause([-first, *here[room - 1 : room]])


class Skyscrapers(ClueRule):
    name = "skyscrapers"
    heading = "Skyscrapers"
    reads = OUTSIDE
    sentence = (
        "Read the digits as the heights of buildings. A number outside the grid counts the "
        "buildings seen from there: those higher than every one before them."
    )
    about_zero = "A 0 is seen only when it stands first."

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is not None:
            yield Seen(clue.cells, clue.number)


class NumberedRooms(ClueRule):
    name = "numbered-rooms"
    heading = "Numbered rooms"
    reads = OUTSIDE
    sentence = (
        "Let X be the digit nearest to a number outside the grid. That number is the digit in "
        "the Xth cell from its side."
    )
    about_zero = "If X is 0, the number is not in that row or column at all."

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is not None:
            yield Room(clue.cells, clue.number)
