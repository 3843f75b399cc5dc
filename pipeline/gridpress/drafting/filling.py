"""For a draft with a layer over its digits: a filled grid that leaves no choice in that layer.

Given digits can only lead to such a grid, and the first thousand solutions may well hold none.
So whenever a grid allows two layouts, the search learns that digits must rule those out.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from gridpress.model.clock import Clock
from gridpress.model.encoder import FALSE, Lit
from gridpress.model.message import listed
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.rule import Condition
from gridpress.puzzles import genre_of
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

MOST_GRIDS = 1000
FEW_DIGITS = 2  # of a condition that is tried on all their values
CHOSEN = 4  # spots that are set at random where little can be learnt, so that the grids vary


@dataclass(frozen=True, slots=True)
class FilledGrid:
    solution: Solution | None
    obstacle: str = ""  # if there is none, what that means for the setter


def deciding_grid(puzzle: Puzzle, problem: Problem, clock: Clock) -> FilledGrid:
    """The stored digits are tried first. Raises OutOfTime."""
    added = genre_of(puzzle).added_layers
    grids = GridSearch(problem, {spot for layer in added for spot in layer.spots(puzzle)}, clock)
    choice = f"a choice of {listed(layer.key for layer in added)}"
    wished = grids.holding(puzzle.solution or ())
    for _ in clock.during(range(MOST_GRIDS)):
        if (found := grids.candidate(wished)) is None:
            return FilledGrid(
                None, f"given digits cannot fix it: every filled grid leaves {choice}"
            )
        if (rival := grids.rival(found)) is None:
            return FilledGrid(found)
        grids.rule_out(found)
        grids.rule_out(rival)
        wished = grids.variety()
    why = f"each of the {MOST_GRIDS} filled grids that were tried leaves {choice}"
    return FilledGrid(None, f"given digits may not be able to fix it: {why}")


class GridSearch:
    def __init__(self, problem: Problem, layer: set[Spot], clock: Clock) -> None:
        self.search, self.spots, self.layer = Search(problem, clock), problem.spots, layer
        self.seeking = self.search.formula.flag()  # what is learnt binds no rival
        self.ties = [
            (each, digits)
            for each in problem.conditions
            if not layer.isdisjoint(each.spots)
            if (digits := [spot for spot in dict.fromkeys(each.spots) if spot not in layer])
        ]
        self._breaking: dict[object, Lit] = {}
        self._random = Random(0)

    def _is(self, spot: Spot, value: int) -> Lit:
        return self.search.statements(spot).get(value, FALSE)

    def holding(self, solution: Sequence[int]) -> list[Lit]:
        """That the digits are these."""
        pairs = zip(self.spots, solution, strict=False)
        return [self._is(spot, value) for spot, value in pairs if spot not in self.layer]

    def variety(self) -> list[Lit]:
        if all(len(digits) <= FEW_DIGITS for _, digits in self.ties):
            return []
        chosen = self._random.sample(self.spots, CHOSEN)
        return [self._random.choice([*self.search.statements(s).values()]) for s in chosen]

    def candidate(self, wished: Sequence[Lit]) -> Solution | None:
        found = self.search.find([self.seeking, *wished]) if wished else None
        return found or self.search.find([self.seeking])

    def rival(self, solution: Solution) -> Solution | None:
        """Another with the same digits."""
        return self.search.find_with(self.search.other_than(solution), self.holding(solution))

    def rule_out(self, solution: Solution) -> None:
        """From now on, its layout is the answer's own, or else the digits do not allow it."""
        answer, own = dict(zip(self.spots, solution, strict=True)), self.search.formula.flag()
        for spot in self.spots:
            if spot in self.layer:
                self.search.solver.add([-own, self._is(spot, answer[spot])])
        ways = (lit for each in self.ties for lit in self._may_break(*each, answer))
        self.search.solver.add([-self.seeking, own, *dict.fromkeys(ways)])

    def _may_break(self, tie: Condition, digits: list[Spot], answer: dict[Spot, int]) -> list[Lit]:
        """One of these is true if other digits make the condition fail for the answer's layout."""
        if len(digits) > FEW_DIGITS:
            return [-self._is(spot, answer[spot]) for spot in digits]
        key = id(tie), *(answer[spot] for spot in tie.spots if spot in self.layer)
        if key not in self._breaking:
            self._breaking[key] = broken = self.search.formula.flag()
            for values in product(*map(self.search.statements, digits)):
                tried = dict(zip(digits, values, strict=True))
                if tie.holds([tried.get(spot, answer[spot]) for spot in tie.spots]):
                    self.search.solver.add([-broken, *(-self._is(*each) for each in tried.items())])
        return [self._breaking[key]]
