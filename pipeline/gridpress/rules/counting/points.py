"""Numbers on the points of the grid that count the shaded cells meeting there."""

from collections.abc import Iterable

from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count


class CountsAtPoints(Rule):
    name = "counts-at-points"
    sentence = "A number counts the shaded cells that meet at its point."
    needs = (POINT_NUMBERS,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        clues = puzzle.of_kind(POINT_NUMBERS.name)
        return [Count(c.cells, c.number, clue=c) for c in clues if c.number is not None]
