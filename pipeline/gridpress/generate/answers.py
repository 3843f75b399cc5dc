"""A random answer to any puzzle, from the solver."""

from random import Random

from gridpress.model.clock import Clock
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search


def any_answer(puzzle: Puzzle, random: Random, clock: Clock) -> Solution | None:
    """Assume random values in some spots, dropping one of those to blame until the rest fit."""
    problem = Problem.of(puzzle)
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
