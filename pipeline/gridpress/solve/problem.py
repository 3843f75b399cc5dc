"""A puzzle as the engines see it: spots, the values they may take, and conditions."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridpress.genres import genre_of, rules_of, values_of
from gridpress.genres.checking import broken
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.rule import Condition


@dataclass(frozen=True, slots=True)
class Problem:
    spots: Sequence[Spot]
    values: range
    conditions: Sequence[Condition]

    @staticmethod
    def of(puzzle: Puzzle) -> "Problem":
        conditions = [each for rule in rules_of(puzzle) for each in rule.conditions(puzzle)]
        return Problem(genre_of(puzzle).answer.spots(puzzle.grid), values_of(puzzle), conditions)

    @property
    def yes_or_no(self) -> bool:
        return self.values == range(2)

    def solved_by(self, solution: Solution) -> bool:
        """The predicates' judgement. No encoding is involved."""
        answer = dict(zip(self.spots, solution, strict=True))
        return not any(broken(self.conditions, answer))
