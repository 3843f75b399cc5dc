"""Laying clues out before the answer, for those that a random answer would seldom bear."""

from collections.abc import Iterable, Sequence

from gridpress.generate.setters.variants.base import VariantSetter
from gridpress.model.clue import Clue
from gridpress.model.encoder import Lit
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.rule import Condition
from gridpress.puzzles import normalise, violations
from gridpress.puzzles.checking import broken
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search
from gridpress.solve.solvers import Minicard, TooHard

PATIENCE = 4  # wishes too hard to decide, after which the grid counts as full


class Plan:
    """An answer that is bent to one wish after another."""

    def __init__(self, setter: VariantSetter, puzzle: Puzzle) -> None:
        self.setter, self.puzzle = setter, setter.unmarked(normalise(puzzle))
        self.solver = Minicard()
        self.search = Search(Problem.of(self.puzzle), setter.clock, self.solver)
        self.solution: Solution | None = None
        self.undecided = 0
        # Left alone, the solver would favour the same digits in every puzzle.
        for spot in setter.random.sample(self.search.problem.spots, puzzle.grid.rows // 3):
            self._granted(setter.random.choice([*self.search.statements(spot).values()]))

    @property
    def full(self) -> bool:
        return self.undecided >= PATIENCE

    def wish(self, *choices: Iterable[Clue]) -> bool:
        """Make all the clues of any one choice true from now on, if that is easily done."""
        wanted = self.search.formula.flag()
        guards = [self.search.optional(self._conditions(clues)) for clues in choices]
        self.solver.add([-wanted, *guards])
        if self._granted(wanted):
            return True
        for guard in guards:
            self.solver.add([-guard])
        return False

    def bears(self, clue: Clue) -> bool:
        if self.solution is None:
            return False
        answer = dict(zip(self.search.problem.spots, self.solution, strict=True))
        return not any(broken(self._conditions([clue]), answer))

    def _conditions(self, clues: Iterable[Clue]) -> Sequence[Condition]:
        return [each for clue in clues for each in self.setter.conditions(clue, self.puzzle)]

    def _granted(self, wanted: Lit) -> bool:
        self.solver.slices = 1
        try:
            found = self.search.find([wanted])
        except TooHard:
            found = None
            self.undecided += 1
        self.solver.add([wanted if found else -wanted])
        self.solution = found or self.solution
        return found is not None


class Planner(VariantSetter):
    plan: Plan | None = None

    def answer(self, puzzle: Puzzle) -> Solution | None:
        """The plan's answer, unless a later plan has added to the puzzle."""
        solution = self.plan and self.plan.solution
        return solution if solution and not violations(self.unmarked(puzzle), solution) else None
