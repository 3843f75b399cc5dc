"""A puzzle as the engines see it: spots, the values they may take, and conditions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.rule import Condition
from gridpress.puzzles import domains_of, rules_of
from gridpress.puzzles.checking import broken


@dataclass(frozen=True, slots=True)
class Problem:
    domains: Mapping[Spot, range]  # in the order of a solution's values
    conditions: Sequence[Condition]

    @staticmethod
    def of(puzzle: Puzzle) -> "Problem":
        conditions = [each for rule in rules_of(puzzle) for each in rule.conditions(puzzle)]
        return Problem(domains_of(puzzle), conditions)

    @property
    def spots(self) -> list[Spot]:
        return list(self.domains)

    def solved_by(self, solution: Solution) -> bool:
        """The predicates' judgement. No encoding is involved."""
        answer = dict(zip(self.domains, solution, strict=True))
        return not any(broken(self.conditions, answer))
