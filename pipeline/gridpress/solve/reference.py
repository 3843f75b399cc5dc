"""The reference engine: python-constraint, given the predicates and never the encodings.

It catches what checking answers cannot: an encoding so tight that it hides a second solution.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any

import constraint

from gridpress.model.clock import Clock
from gridpress.model.puzzle import Solution, Spot
from gridpress.model.rule import Condition
from gridpress.solve.problem import Problem

LOOK_AHEAD = 32  # a condition with no more ways left to fill it has them all tried
REMEMBERED = 2_000  # questions to a condition, which a search asks again and again

Domains = dict[Spot, Any]
Assigned = dict[Spot, int]
Left = tuple[tuple[int, ...], ...]  # the values left for each of a condition's spots
Misfits = list[tuple[Spot, int]]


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
    search = constraint.Problem(constraint.BacktrackingSolver())
    for spot, values in options.items():
        search.addVariable(spot, values)
    search.addConstraint(AllConditions(watching, clock), problem.spots)
    for answer in search.getSolutionIter():
        yield tuple(answer[spot] for spot in problem.domains)


class AllConditions(constraint.Constraint):  # type: ignore[misc]
    """One constraint stands for all, which makes the library branch on the spot with the fewest
    values left. Given many, it goes by how many name each spot, and jumps about the board.
    """

    def __init__(self, watching: dict[Spot, list[Condition]], clock: Clock) -> None:
        self.watching, self.clock = watching, clock
        self.misfits = lru_cache(REMEMBERED)(_misfits)

    def __call__(self, _: object, domains: Domains, assigned: Assigned, __: object) -> bool:
        self.clock.check()
        for each in self.watching[next(reversed(assigned))]:
            left = [(assigned[s],) if s in assigned else tuple(domains[s]) for s in each.spots]
            if (misfits := self.misfits(each, tuple(left))) is None:
                return False
            for spot, value in misfits:
                domains[spot].hideValue(value)
        return True

    def preProcess(self, *_: object) -> None:
        pass


def _misfits(condition: Condition, left: Left) -> Misfits | None:
    """The values that are sure to break the condition, or None if it can no longer be met."""
    options = dict(zip(condition.spots, left, strict=True))
    blanks = {spot: values for spot, values in options.items() if len(values) > 1}
    known = [values[0] if len(values) == 1 else None for values in left]
    if condition.piecemeal:
        part = [value for value in known if value is not None]
        if not condition.holds(part):
            return None
        fits = [{v for v in values if condition.holds([*part, v])} for values in blanks.values()]
    elif prod(map(len, blanks.values())) <= LOOK_AHEAD:
        if not (ways := [*filter(condition.holds, _fillings(condition.spots, options))]):
            return None
        taken = dict(zip(condition.spots, zip(*ways, strict=True), strict=True))
        fits = [set(taken[spot]) for spot in blanks]
    elif so_far := condition.could_hold(known):
        fits = [{v for v in blanks[s] if _could_hold(condition, known, s, v)} for s in blanks]
    else:
        return [] if so_far is None else None
    if not all(fits):
        return None
    return [(s, v) for s, fit in zip(blanks, fits, strict=True) for v in blanks[s] if v not in fit]


def _fillings(spots: Sequence[Spot], options: dict[Spot, tuple[int, ...]]) -> Iterator[list[int]]:
    ways = product(*options.values())
    if len(options) == len(spots):
        return map(list, ways)
    places = [*map([*options].index, spots)]  # some spot is named twice
    return ([way[place] for place in places] for way in ways)


def _could_hold(
    condition: Condition, known: Sequence[int | None], blank: Spot, value: int
) -> bool | None:
    both = zip(condition.spots, known, strict=True)
    return condition.could_hold([value if spot == blank else each for spot, each in both])
