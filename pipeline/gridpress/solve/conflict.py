"""For a puzzle with no solution: a small set of clues that contradict each other."""

from dataclasses import replace

from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.clue import Clue
from gridpress.model.encoder import Lit
from gridpress.model.rule import Condition
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search


def conflict(problem: Problem, clock: Clock) -> list[Clue] | None:
    """No clue of the set can be spared, unless time ran out. None if no set was found in time."""
    by_clue: dict[Clue | None, list[Condition]] = {None: []}
    for condition in problem.conditions:
        by_clue.setdefault(condition.clue, []).append(condition)
    clues: dict[Lit, Clue] = {}
    blamed: list[Lit] | None = None
    try:
        search = Search(replace(problem, conditions=by_clue[None]), clock)
        clues = {search.optional(each): clue for clue, each in by_clue.items() if clue}
        if search.find(list(clues)) is not None:
            return None
        blamed = sorted(search.solver.core())
        for guard in list(blamed):
            if guard in blamed and search.find([g for g in blamed if g != guard]) is None:
                blamed = sorted(search.solver.core())
    except OutOfTime:
        pass
    return None if blamed is None else [clues[guard] for guard in blamed]
