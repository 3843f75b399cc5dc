"""Binairo: a random full grid, most of whose digits are then taken away."""

from collections.abc import Iterable

from gridpress.generate.answers import any_answer
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.bits import GIVEN_BITS
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.runs.binary import Balanced, BitsStay

MOST_GIVEN = 0.45  # of the cells


class SomeBits(Setter):
    kinds = (GIVEN_BITS,)
    reveals_answer = True
    most_stars = 3

    def check(self) -> None:
        Balanced().check(Puzzle(self.spec.genre, self.spec.grid))

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return any_answer(puzzle, self.random, self.clock)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return BitsStay().true_clues(draft.puzzle, draft.answer)

    def accepts(self, draft: Draft) -> bool:
        return len(draft.puzzle.clues) <= max(8, MOST_GIVEN * len(draft.solution))


SETTERS = (SomeBits,)
