"""Nurimisaki: paths with few dead ends. Each of those must have its circle, but not its number."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from gridpress.generate.answers import answer_granting
from gridpress.generate.setters.default import TrueClues
from gridpress.generate.spec import Draft
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.shading.capes import CirclesAreCapes, NotCape
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

MOST_CIRCLED = 0.2  # of the cells


class Capes(TrueClues):
    removable = False
    no_mask = "its circles are wherever the answer has a dead end"
    share = 0.45

    @cached_property
    def unnumbered(self) -> set[Cell]:
        """Where a circle would be left empty. The more stars, the more such cells."""
        chance = 0.12 * ((self.spec.difficulty or 3) - 1)
        return {cell for cell in self.spec.grid.cells if self.random.random() < chance}

    def _paths(self, puzzle: Puzzle, barred: float) -> Problem:
        """The rules with no circles, but that only this share of the cells may not be capes."""
        problem = Problem.of(self.without_own(puzzle))
        each = problem.conditions
        kept = [c for c in each if not isinstance(c, NotCape) or self.random.random() < barred]
        return replace(problem, conditions=kept)

    def answer(self, puzzle: Puzzle) -> Solution | None:
        problem = self._paths(puzzle, barred=0.3)
        return answer_granting(Search(problem, self.clock), self.wishes(problem.domains))

    def propose(self, draft: Draft) -> Iterable[Clue]:
        capes = CirclesAreCapes(self.kinds[0]).true_clues(draft.puzzle, draft.answer)
        return [replace(c, value=None) if c.cells[0] in self.unnumbered else c for c in capes]

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        search = Search(self._paths(draft.puzzle, barred=0), self.clock)
        solution = self.redrawn(draft, search, self.random.choice(near))
        return None if solution is None else self.clued(draft.puzzle, solution)

    def accepts(self, draft: Draft) -> bool:
        return 0 < len(draft.puzzle.clues) <= max(6, MOST_CIRCLED * len(draft.solution))


SETTERS = (Capes,)
