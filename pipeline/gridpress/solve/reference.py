"""The reference engine: python-constraint, given the predicates and never the encodings.

It catches what checking answers cannot: an encoding so tight that it hides a second solution.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Any

import constraint

from gridpress.model.clock import Clock
from gridpress.model.puzzle import Solution, Spot
from gridpress.model.rule import Condition
from gridpress.solve.problem import Problem

LOOK_AHEAD = 32  # a condition with no more ways left to fill it has them all tried

Domains = dict[Spot, Any]
Assigned = dict[Spot, int]


def solutions(problem: Problem, clock: Clock) -> Iterator[Solution]:
    options = {spot: list(values) for spot, values in problem.domains.items()}
    watching: dict[Spot, list[Condition]] = {spot: [] for spot in problem.domains}
    for condition in (part for whole in problem.conditions for part in whole.parts()):
        spots = set(condition.spots)
        if not spots and not condition.holds([]):
            return
        for spot in spots:
            if len(spots) == 1:
                size = len(condition.spots)
                options[spot] = [v for v in options[spot] if condition.holds([v] * size)]
            else:
                watching[spot].append(condition)
    if not all(options.values()):
        return

    # One constraint stands for all, which makes the library branch on the spot with the fewest
    # values left. Given many, it goes by how many name each spot, and jumps about the board.
    class AllConditions(constraint.Constraint):  # type: ignore[misc]
        def __call__(self, _: object, domains: Domains, assigned: Assigned, __: object) -> bool:
            clock.check()
            newest = next(reversed(assigned))
            return all(_can_hold(each, domains, assigned) for each in watching[newest])

        def preProcess(self, *_: object) -> None:
            pass

    search = constraint.Problem(constraint.BacktrackingSolver())
    for spot, values in options.items():
        search.addVariable(spot, values)
    search.addConstraint(AllConditions(), problem.spots)
    for answer in search.getSolutionIter():
        yield tuple(answer[spot] for spot in problem.domains)


def _can_hold(condition: Condition, domains: Domains, assigned: Assigned) -> bool:
    """Whether the condition may yet be met. Hides the values that are sure to break it."""
    blanks = [spot for spot in dict.fromkeys(condition.spots) if spot not in assigned]
    if condition.piecemeal:
        known = [assigned[spot] for spot in condition.spots if spot in assigned]
        fits = [{v for v in domains[spot] if condition.holds([*known, v])} for spot in blanks]
        return condition.holds(known) and _keep(blanks, fits, domains)
    if prod(len(domains[spot]) for spot in blanks) > LOOK_AHEAD:
        return _could_hold(condition, blanks, domains, assigned)
    ways = []
    for way in product(*(domains[spot] for spot in blanks)):
        tried = dict(zip(blanks, way, strict=True))
        if condition.holds([tried[s] if s in tried else assigned[s] for s in condition.spots]):
            ways.append(way)
    return bool(ways) and _keep(blanks, [set(each) for each in zip(*ways, strict=True)], domains)


def _could_hold(
    condition: Condition, blanks: Sequence[Spot], domains: Domains, assigned: Assigned
) -> bool:
    def could_hold(blank: Spot | None = None, value: int = 0) -> bool | None:
        values = [value if spot == blank else assigned.get(spot) for spot in condition.spots]
        return condition.could_hold(values)

    if not (so_far := could_hold()):
        return so_far is None
    return _keep(blanks, [{v for v in domains[s] if could_hold(s, v)} for s in blanks], domains)


def _keep(blanks: Sequence[Spot], fits: Sequence[set[int]], domains: Domains) -> bool:
    for spot, values in zip(blanks, fits, strict=True):
        for value in [value for value in domains[spot] if value not in values]:
            domains[spot].hideValue(value)
    return all(fits)
