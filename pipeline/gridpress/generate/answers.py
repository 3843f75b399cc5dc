"""Random answers to any puzzle, from the solver."""

from collections.abc import Iterable, Mapping
from random import Random

from gridpress.model.clock import Clock
from gridpress.model.encoder import FALSE, Lit
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search


def any_answer(puzzle: Puzzle, random: Random, clock: Clock) -> Solution | None:
    """Assume random values in some spots, dropping one of those to blame until the rest fit."""
    problem = Problem.of(puzzle, clock)
    search = Search(problem, clock)
    spots = random.sample(problem.spots, len(problem.spots) // 4)
    wishes = [
        random.choice(lits) for spot in spots if (lits := [*search.statements(spot).values()])
    ]
    while (solution := search.find(wishes)) is None:
        blamed = sorted(search.solver.core())
        if not blamed:
            return None
        unlucky = random.choice(blamed)
        wishes = [wish for wish in wishes if wish != unlucky]
    return solution


def answer_granting(
    search: Search, wishes: Iterable[Mapping[Spot, int] | Mapping[Cell, int]]
) -> Solution | None:
    """An answer that has the values of most of the wishes, the earlier before the later."""

    def statement(wish: Mapping[Spot, int] | Mapping[Cell, int]) -> Lit:
        lits = [search.statements(spot).get(value, FALSE) for spot, value in wish.items()]
        return lits[0] if len(lits) == 1 else -search.formula.any([-lit for lit in lits])

    granted = [*dict.fromkeys(map(statement, wishes))]
    while (solution := search.find(granted)) is None:
        if not (blamed := search.solver.core()):
            return None
        granted.remove(max(blamed, key=granted.index))
    return solution
