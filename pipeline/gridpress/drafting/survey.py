"""Counts a puzzle's solutions, and finds every value that each spot takes in one."""

from collections.abc import Sequence
from contextlib import suppress

from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.encoder import Lit
from gridpress.model.puzzle import Solution, Spot
from gridpress.solve.problem import Problem
from gridpress.solve.sat import LIGHT_SLICES, Search
from gridpress.solve.solvers import Cadical, Minicard, TooHard


class SolutionSurvey:
    """What it has found stays true when time runs out."""

    def __init__(self, problem: Problem, known: Sequence[Solution]) -> None:
        self.problem = problem
        self.solutions: list[Solution] = []
        self.complete = False  # there is no other solution
        self.seen: list[set[int]] = [set() for _ in problem.domains]
        self.unsettled = set(range(len(self.seen)))  # the spots that may have values not yet seen
        for solution in known:
            self._record(solution)

    def close(self) -> None:
        """Every solution is known."""
        self.complete = True
        self.unsettled.clear()

    def count(self, limit: int, clock: Clock) -> None:
        """It looks for one more than `limit`, as there may be exactly that many."""
        with suppress(OutOfTime):
            self._start(clock)
            while not self.complete and len(self.solutions) <= limit:
                if not self._another():
                    self.close()

    def settle(self, clock: Clock) -> None:
        """Asks for each value that no solution has shown yet."""
        if self.complete:
            return
        with suppress(OutOfTime):
            self._start(clock)
            for index, (spot, values) in enumerate(self.problem.domains.items()):
                for value in values:
                    if value not in self.seen[index]:
                        self._another({spot: value})
                self.unsettled.remove(index)

    def _start(self, clock: Clock, strong: bool = False) -> None:
        self.search = Search(self.problem, clock, Cadical() if strong else Minicard(LIGHT_SLICES))
        self._forbidden = 0

    def _another(self, wanted: dict[Spot, int] | None = None) -> bool:
        search, assumed = self.search, list[Lit]()
        for spot, value in (wanted or {}).items():
            if value not in search.statements(spot):
                return False
            assumed.append(search.statements(spot)[value])
        if not wanted:  # a solution with a new value is new anyway
            for solution in self.solutions[self._forbidden :]:
                search.solver.add(search.other_than(solution))
            self._forbidden = len(self.solutions)
        try:
            found = search.find(assumed)
        except TooHard:
            self._start(search.clock, strong=True)
            return self._another(wanted)
        if found is None:
            for lit in assumed:
                search.solver.add([-lit])
            return False
        self._record(found)
        return True

    def _record(self, solution: Solution) -> None:
        """The predicates check each solution that shows something new."""
        news = [(seen, v) for seen, v in zip(self.seen, solution, strict=True) if v not in seen]
        if news and not self.problem.solved_by(solution):
            raise AssertionError("the solver's answer breaks a rule")
        for seen, value in news:
            seen.add(value)
        self.solutions.append(solution)
