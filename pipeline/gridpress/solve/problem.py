"""A puzzle as the engines see it: spots, the values they may take, and conditions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from gridpress.model.clock import Clock, TooLarge
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.rule import Condition, Impossible
from gridpress.puzzles import domains_of, rules_of
from gridpress.puzzles.checking import broken

MOST_SPOTS = 1_500_000  # named by all the conditions together: a few hundred megabytes
FEW_SPOTS = 8  # conditions this small are many, and cost next to nothing


@dataclass(frozen=True, slots=True)
class Problem:
    domains: Mapping[Spot, range]  # in the order of a solution's values
    conditions: Sequence[Condition]

    @staticmethod
    def of(puzzle: Puzzle, clock: Clock | None = None) -> "Problem":
        """With a clock, it may raise OutOfTime."""
        conditions = chain.from_iterable(rule.conditions(puzzle) for rule in rules_of(puzzle))
        return Problem(domains_of(puzzle), _bounded(conditions, clock) if clock else [*conditions])

    @property
    def spots(self) -> list[Spot]:
        return list(self.domains)

    def solved_by(self, solution: Solution) -> bool:
        """The predicates' judgement. No encoding is involved."""
        answer = dict(zip(self.domains, solution, strict=True))
        return not any(broken(self.conditions, answer))


def _bounded(conditions: Iterable[Condition], clock: Clock) -> list[Condition]:
    kept: list[Condition] = []
    spots, impossible = 0, False
    for condition in conditions:
        kept.append(condition)
        if (size := len(condition.spots)) > FEW_SPOTS:
            clock.check()
            spots += size
            if impossible and spots > MOST_SPOTS // 10:  # no more are needed to show it
                break
            if spots > MOST_SPOTS:
                raise TooLarge
        elif not size:
            impossible = impossible or isinstance(condition, Impossible)
    return kept
