"""Rules for sums that stand outside the grid."""

from collections.abc import Iterable

from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.variants.diagonals import LITTLE_KILLERS
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition
from gridpress.rules.sums import FirstSum, SandwichSum, Sum
from gridpress.rules.variants.base import ClueRule


class LittleKiller(ClueRule):
    name = "little-killer"
    aliases = ("little-killers", "little-killer-sum")
    heading = "Little killer"
    reads = LITTLE_KILLERS
    sentence = (
        "A number with an arrow is the sum of the diagonal that it points along. Digits may "
        "repeat there if the other rules allow."
    )
    called = "the diagonal from {first}"
    demands = "{clue} sums to {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is not None:
            yield Sum(clue.cells, [1] * len(clue.cells), clue.number)


class Sandwich(ClueRule):
    name = "sandwich"
    aliases = ("sandwich-sum",)
    heading = "Sandwich"
    reads = OUTSIDE
    needs_one_to_n = True
    sentence = (
        "A number outside the grid is the sum of the digits between the 1 and the {n} of its row "
        "or column."
    )
    demands = "for {clue}, the digits between the 1 and the {top} sum to {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is not None:
            yield SandwichSum(clue.cells, clue.number)


class XSum(ClueRule):
    name = "x-sum"
    aliases = ("x-sums",)
    heading = "X-sums"
    reads = OUTSIDE
    needs_one_to_n = True
    sentence = (
        "Let X be the digit nearest to a number outside the grid. That number is the sum of the "
        "first X digits from its side."
    )
    demands = "for {clue}, the nearest digit says how many digits sum to {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is not None:
            yield FirstSum(clue.cells, clue.number)
