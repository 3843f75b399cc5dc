"""Setters for grids of digits."""

from collections.abc import Iterable

from gridpress.clues.numbers import GIVENS
from gridpress.generate.answers import any_answer
from gridpress.generate.order import Draft
from gridpress.generate.setter import Setter
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle, Solution


class GivenDigits(Setter):
    rank = -1  # so that no given does the work of another clue
    habit = "half-turn"

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return any_answer(puzzle, self.random, self.clock)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return [Clue(GIVENS.name, (cell,), draft.answer[cell]) for cell in self.order.grid.cells]

    def owns(self, clue: Clue) -> bool:
        return clue.kind == GIVENS.name


SETTERS: dict[str, type[Setter]] = {"givens": GivenDigits}
