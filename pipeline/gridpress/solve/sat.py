"""The fast engine: the conditions' encodings, given to a SAT solver."""

from collections.abc import Iterable, Iterator, Sequence
from operator import not_

from gridpress.model.encoder import TRUE, Lit, Number
from gridpress.model.puzzle import Solution, Spot
from gridpress.model.rule import Condition
from gridpress.solve.clock import Clock
from gridpress.solve.cuts import Truth
from gridpress.solve.formula import Formula
from gridpress.solve.problem import Problem
from gridpress.solve.solvers import Cadical, Minicard, Solver, TooHard

LIGHT_SLICES = 12  # about a second: after that, a fresh start with the stronger solver pays


class Search:
    """One solver, kept between questions. The problem's conditions always bind."""

    def __init__(self, problem: Problem, clock: Clock, solver: Solver | None = None) -> None:
        self.problem = problem
        self.clock = clock
        self.solver = solver or Minicard()
        self.formula = formula = Formula(self.solver)
        spots = problem.spots
        if problem.yes_or_no:
            formula.on = dict(zip(spots, formula.flags(len(spots)), strict=True))
        else:
            options = {spot: set(problem.values) for spot in spots}
            for condition in problem.conditions:
                condition.narrow(options)
            formula.digit = {spot: formula.number(sorted(options[spot])) for spot in spots}
        self._encode(problem.conditions)

    def _encode(self, conditions: Iterable[Condition]) -> None:
        formula = self.formula
        for index, condition in enumerate(conditions):
            if not index % 16:
                self.clock.check()
            condition.encode(formula)
        self.solver.add([formula.last, -formula.last])  # so that models hold unused variables too

    def optional(self, conditions: Iterable[Condition]) -> Lit:
        """Add conditions that bind only when the returned statement is assumed."""
        guard = self.formula.flag()
        with self.formula.only_if(guard):
            self._encode(conditions)
        return guard

    def find(self, assumptions: Sequence[Lit] = ()) -> Solution | None:
        # Models that fall apart in many places at once give all their cuts in a few rounds.
        for lazy in self.formula.lazy:
            self.solver.prefer(lazy.strain())
        while self.solver.solve(assumptions, self.clock):
            true = [False, *[lit > 0 for lit in self.solver.model()]]
            true += map(not_, true[:0:-1])
            binding = [lazy for lazy in self.formula.lazy if true[lazy.guard]]
            whole, add = True, self.solver.add
            for lazy in binding:
                for cut in lazy.cuts(true):
                    whole = False
                    add(cut if lazy.guard == TRUE else [-lazy.guard, *cut])
            if whole:
                return self._answer(true)
        return None

    def _answer(self, true: Truth) -> Solution:
        if self.problem.yes_or_no:
            return tuple(map(int, map(true.__getitem__, self.formula.on.values())))
        return tuple(
            value
            for number in self.formula.digit.values()
            for value, lit in number.items()
            if true[lit]
        )

    def statements(self, spot: Spot) -> Number:
        """For each value, the statement that the spot has it."""
        if self.problem.yes_or_no:
            return {0: -self.formula.on[spot], 1: self.formula.on[spot]}
        return self.formula.digit[spot]

    def other_than(self, solution: Solution) -> list[Lit]:
        """The clause that forbids one answer. It names the answer's variables and no others."""
        if self.problem.yes_or_no:
            on = self.formula.on.values()
            return [-lit if value else lit for lit, value in zip(on, solution, strict=True)]
        numbers = self.formula.digit.values()
        return [-number[value] for number, value in zip(numbers, solution, strict=True)]


def solutions(problem: Problem, clock: Clock) -> Iterator[Solution]:
    found: list[Solution] = []
    try:
        yield from _others(Search(problem, clock, Minicard(LIGHT_SLICES)), found)
    except TooHard:
        yield from _others(Search(problem, clock, Cadical()), found)


def _others(search: Search, found: list[Solution]) -> Iterator[Solution]:
    for solution in found:
        search.solver.add(search.other_than(solution))
    while (another := search.find()) is not None:
        yield another
        found.append(another)
        search.solver.add(search.other_than(another))
