"""Numbers that count along an arrow."""

from collections.abc import Iterable
from dataclasses import dataclass

from gridpress.kinds.clues.arrows import ArrowNumbers, Pointer
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count


@dataclass(eq=False)
class CountsAlongArrow(Rule):
    arrows: ArrowNumbers

    name = "counts-along-arrow"
    sentence = (
        "A number counts the shaded cells in the direction of its arrow, past any other clues, "
        "as far as the edge. A shaded cell need not have an arrow pointing at it."
    )
    more = "A ? counts nothing: it only blocks its cell."
    presumes = ("loop-visits-unshaded",)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        values = [clue.value for clue in puzzle.of_kind(self.arrows.name)]
        numbers = [value.number if isinstance(value, Pointer) else value for value in values]
        return [self.say(), *self.say_more(None in numbers)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.arrows.name):
            if isinstance(value := clue.value, Pointer) and value.number is not None:
                cells = puzzle.board.among(puzzle.grid.ray(clue.cells[0], value.step))
                yield Count(cells, value.number, clue=clue)
