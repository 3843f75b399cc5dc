"""Letters round an empty grid, as they are published. Only a large grid gets some inside."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from gridpress.generate.answers import any_answer
from gridpress.generate.setters import blank_puzzle
from gridpress.generate.setters.default import GivenDigits, TrueClues
from gridpress.generate.spec import Draft, Spec
from gridpress.kinds.clues.letters import LETTER_COUNT, OUTSIDE_LETTERS
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import normalise

LARGEST_BARE = 7  # the side beyond which the margin alone seldom leaves one answer


class MarginLetters(TrueClues):
    options = ("each",)
    most_stars = 4

    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        super().__init__(spec, random, clock)
        self.kinds = (OUTSIDE_LETTERS,)

    def check(self) -> None:
        blank = blank_puzzle(self.spec)
        normalise(replace(blank, clues=tuple(self.layout(blank))))

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        """A short line has one empty cell, and a longer one two."""
        side = puzzle.grid.rows
        yield Clue(LETTER_COUNT.name, (), self.spec.each or side - 1 - (side > 5))

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return any_answer(puzzle, self.random, self.clock)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        return super().vary(draft, near) if self.spec.grid.rows <= LARGEST_BARE else None


class GivenLetters(GivenDigits):
    wants_few_givens = True

    def propose(self, draft: Draft) -> Iterable[Clue]:
        large = self.spec.grid.rows > LARGEST_BARE
        return [clue for clue in super().propose(draft) if clue.value and large]


SETTERS = (MarginLetters, GivenLetters)
