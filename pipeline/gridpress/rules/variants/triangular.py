"""Rules for lines that bind each two cells which follow each other."""

from collections.abc import Iterable
from itertools import pairwise
from math import isqrt

from gridpress.kinds.clues.lines import LINES
from gridpress.model.clue import Clue
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition
from gridpress.rules.variants.base import ClueRule
from gridpress.rules.variants.relations import Pair


def _triangular_product(a: int, b: int) -> bool:
    square = 8 * a * b + 1  # n is triangular exactly when 8n + 1 is a square
    return isqrt(square) ** 2 == square


class TriangularProduct(ClueRule):
    name = "triangular-product"
    heading = "Triangular product"
    credit = "Triangular product lines follow KenGlue’s “Δ Polygon Doppelganger”."
    reads = LINES
    sentence = (
        "Two digits that follow each other along a line multiply to a triangular number: "
        "0, 1, 3, 6, 10, 15, 21, 28, 36, 45 and so on."
    )
    _among_others = sentence.replace("a line", "a plain grey line")
    called = "the line at {first}"
    demands = "neighbours on {clue} multiply to a triangular number (0, 1, 3, 6, 10…)"

    def messages(self, puzzle: Puzzle) -> list[Message]:
        alone = all(clue.rules == (self.name,) for clue in puzzle.of_kind(LINES.name))
        return [self.say() if alone else Message("text", self._among_others)]

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        return (Pair(pair, _triangular_product) for pair in pairwise(clue.cells))
