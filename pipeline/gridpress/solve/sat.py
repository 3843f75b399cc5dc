"""The fast engine: the conditions' encodings, given to a SAT solver."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from operator import attrgetter, not_

from gridpress.model.clock import Clock, TooLarge
from gridpress.model.encoder import FALSE, TRUE, Lit, Number
from gridpress.model.layer import YES_OR_NO
from gridpress.model.puzzle import Solution, Spot
from gridpress.model.rule import Condition, Options
from gridpress.solve.cuts import Truth
from gridpress.solve.formula import Formula
from gridpress.solve.problem import FEW_SPOTS, Problem
from gridpress.solve.solvers import Cadical, Minicard, Solver, TooHard

LIGHT_SLICES = 12  # about a second: after that, a fresh start with the stronger solver pays


class Search:
    """One solver, kept between questions. The problem's conditions always bind."""

    def __init__(self, problem: Problem, clock: Clock, solver: Solver | None = None) -> None:
        self.problem = problem
        self.clock = clock
        self.solver = solver or Minicard()
        self.formula = formula = Formula(self.solver, clock)
        domains = problem.domains
        # Nothing but yes-or-no spots is the common case, and quicker to read and to forbid.
        self._all_binary = [*domains.values()].count(YES_OR_NO) == len(domains)
        binary = domains if self._all_binary else [s for s in domains if domains[s] == YES_OR_NO]
        formula.on = on = dict(zip(binary, formula.flags(len(binary)), strict=True))
        shading = any(map(attrgetter("narrows_shading"), problem.conditions))
        options = _narrowed(problem, clock) if shading or not self._all_binary else {}
        if shading:
            on |= {s: TRUE if 1 in options[s] else FALSE for s in on if len(options[s]) == 1}
        if not self._all_binary:
            formula.digit = {
                spot: {0: -on[spot], 1: on[spot]} if spot in on else formula.number(sorted(values))
                for spot, values in options.items()
            }
            on |= {spot: FALSE for spot, values in domains.items() if values == range(1)}
        self._encode(problem.conditions)

    def _encode(self, conditions: Iterable[Condition]) -> None:
        formula = self.formula
        for index, condition in enumerate(conditions):
            if not index % 16 or len(condition.spots) > FEW_SPOTS:
                formula.check()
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

    def find_with(self, clause: Sequence[Lit], assumptions: Sequence[Lit]) -> Solution | None:
        """The clause binds for this one question."""
        asking = self.formula.flag()
        self.solver.add([-asking, *clause])
        found = self.find([asking, *assumptions])
        self.solver.add([-asking])
        return found

    def _answer(self, true: Truth) -> Solution:
        if self._all_binary:
            return tuple(bytes(map(true.__getitem__, self.formula.on.values())))
        return tuple(
            value
            for number in self.formula.digit.values()
            for value, lit in number.items()
            if true[lit]
        )

    def statements(self, spot: Spot) -> Number:
        """For each value, the statement that the spot has it."""
        if self._all_binary:
            return {0: -self.formula.on[spot], 1: self.formula.on[spot]}
        return self.formula.digit[spot]

    def other_than(self, solution: Solution) -> list[Lit]:
        """The clause that forbids one answer. It names the answer's variables and no others."""
        if self._all_binary:
            on = self.formula.on.values()
            return [-lit if value else lit for lit, value in zip(on, solution, strict=True)]
        numbers = self.formula.digit.values()
        return [-number[value] for number, value in zip(numbers, solution, strict=True)]


def _narrowed(problem: Problem, clock: Clock) -> Options:
    options = {spot: set(values) for spot, values in problem.domains.items()}
    asked = problem.conditions
    while changed := {spot for each in asked for spot in each.narrow(options) or ()}:
        clock.check()
        asked = [each for each in problem.conditions if not changed.isdisjoint(each.spots)]
    return options


def solutions(problem: Problem, clock: Clock) -> Iterator[Solution]:
    found: list[Solution] = []
    with suppress(TooHard):  # unlike a handler, this frees each solver before the next is made
        yield from _others(Search(problem, clock, Minicard(LIGHT_SLICES)), found)
        return
    with suppress(TooLarge):  # CaDiCaL needs counts spelt out, which can be far larger
        yield from _others(Search(problem, clock, Cadical()), found)
        return
    yield from _others(Search(problem, clock, Minicard()), found)


def _others(search: Search, found: list[Solution]) -> Iterator[Solution]:
    for solution in found:
        search.solver.add(search.other_than(solution))
    while (another := search.find()) is not None:
        yield another
        found.append(another)
        search.solver.add(search.other_than(another))
