"""For a puzzle with no solution: a small set of clues that contradict each other."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.clue import Clue
from gridpress.model.encoder import Lit
from gridpress.model.rule import Condition
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

Cause = TypeVar("Cause")


def guarded(
    problem: Problem, resting: Mapping[tuple[Cause, ...], Sequence[Condition]], clock: Clock
) -> tuple[Search, dict[Lit, Cause]]:
    """A search in which conditions bind only while the guards of all their causes are assumed."""
    search = Search(replace(problem, conditions=resting.get((), ())), clock)
    every = dict.fromkeys(cause for causes in resting for cause in causes)
    guards = {cause: search.formula.flag() for cause in every}
    for causes, conditions in resting.items():
        if causes:
            search.solver.add([search.optional(conditions), *(-guards[each] for each in causes)])
    return search, {guard: cause for cause, guard in guards.items()}


def conflict(problem: Problem, clock: Clock) -> list[Clue] | None:
    """No clue of the set can be spared, unless time ran out. None if no set was found in time."""
    resting: dict[tuple[Clue, ...], list[Condition]] = {}
    for condition in problem.conditions:
        resting.setdefault(tuple(condition.cited()), []).append(condition)
    blamed: list[Lit] | None = None
    with suppress(OutOfTime):
        search, clues = guarded(problem, resting, clock)
        if search.find(list(clues)) is not None:
            return None
        blamed = sorted(search.solver.core())
        for guard in list(blamed):
            if guard in blamed and search.find([g for g in blamed if g != guard]) is None:
                blamed = sorted(search.solver.core())
    return None if blamed is None else [clues[guard] for guard in blamed]
