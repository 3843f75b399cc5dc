"""Numbers on the points of the grid that count the shaded cells meeting there."""

from collections.abc import Iterable, Sequence

from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook, Premise, Reasoner
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count
from gridpress.rules.counting.shared import SharedCells, sharing
from gridpress.rules.counting.ways import few_ways


class CountsAtPoints(Rule):
    name = "counts-at-points"
    sentence = "A number counts the shaded cells that meet at its point."
    needs = (POINT_NUMBERS,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        clues = puzzle.of_kind(POINT_NUMBERS.name)
        return [Count(c.cells, c.number, clue=c) for c in clues if c.number is not None]

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        yield from (SharedCells(*two) for two in sharing(premises, notebook, 1))
        yield from few_ways(premises, notebook)
