"""Nurimisaki: paths with few dead ends. Each of those must have its circle, but not its number."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gridpress.generate.answers import answer_granting
from gridpress.generate.judging import doubtful_cells
from gridpress.generate.setters.default import TrueClues
from gridpress.generate.spec import Draft
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.capes import CirclesAreCapes, NotCape
from gridpress.solve.problem import Problem

MOST_CIRCLED = 0.2  # of the cells


class Capes(TrueClues):
    removable = False
    share = 0.45

    def _paths(self, puzzle: Puzzle) -> Problem:
        """The rules, but that any cell may be a cape, except for some picked by chance."""
        problem = Problem.of(self.without_own(puzzle))
        kept = [c for c in problem.conditions if not isinstance(c, NotCape) or self._bars_cape()]
        return replace(problem, conditions=kept)

    def _bars_cape(self) -> bool:
        return self.random.random() < 0.3

    def answer(self, puzzle: Puzzle) -> Solution | None:
        problem = self._paths(puzzle)
        return answer_granting(problem, self.wishes(problem.domains), self.clock)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return CirclesAreCapes(self.kinds[0]).true_clues(draft.puzzle, draft.answer)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """A unique draft may lose a number. Else its answer is drawn again near the trouble."""
        clues, easy = draft.puzzle.clues, self.spec.difficulty == 1
        numbered = [clue for clue in clues if clue.number]
        spare = not easy and len(numbered) > 0.6 * len(clues) and self.random.random() < 0.6
        if spare and not doubtful_cells(draft, self.clock):
            gone = self.random.choice(numbered)
            return draft.with_clues(replace(c, value=None) if c is gone else c for c in clues)
        problem = Problem.of(self.without_own(draft.puzzle))
        free = [each for each in problem.conditions if not isinstance(each, NotCape)]
        solution = self.redrawn(draft, replace(problem, conditions=free), self.random.choice(near))
        return None if solution is None else self.clued(draft.puzzle, solution)

    def accepts(self, draft: Draft) -> bool:
        return 0 < len(draft.puzzle.clues) <= max(6, MOST_CIRCLED * len(draft.solution))


SETTERS = (Capes,)
