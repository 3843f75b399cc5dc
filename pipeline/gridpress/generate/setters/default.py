"""Setters for grids of digits."""

from collections.abc import Iterable
from itertools import accumulate
from random import Random

from gridpress.generate.answers import any_answer
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft, Spec
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.grid import SIDES
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import GENRES, find_rule


class GivenDigits(Setter):
    kinds = (GIVENS,)
    rank = -1  # so that no given does the work of another clue
    reveals_answer = True
    obvious_stars = 2  # propagation finds the singles

    @property
    def symmetry(self) -> str:
        """Among other clues, each given is one too many, and none comes back just for a pattern."""
        genre = GENRES[self.spec.genre]
        variant = any(find_rule(genre, name).reads for name in self.spec.rules)
        return self.spec.symmetry or ("none" if variant or OUTSIDE in genre.clues else "half-turn")

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return any_answer(puzzle, self.random, self.clock)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return [Clue(GIVENS.name, (cell,), draft.answer[cell]) for cell in self.spec.grid.cells]


class BuildingsSeen(Setter):
    kinds = (OUTSIDE,)

    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        super().__init__(spec, random, clock)
        if (
            len(spec.grid.cells) > 49 and OUTSIDE in GENRES[spec.genre].clues
        ):  # beyond this, grading the barest puzzles takes minutes
            self.most_stars = 3

    def propose(self, draft: Draft) -> Iterable[Clue]:
        grid = self.spec.grid
        for margin in (
            cell
            for side in SIDES * (OUTSIDE in GENRES[self.spec.genre].clues)
            for cell in grid.margin(side)
        ):
            line = grid.facing(margin)
            skyline = set(accumulate((draft.answer[cell] for cell in line), max))
            yield Clue(OUTSIDE.name, line, len(skyline), origin=(margin,))


SETTERS = (GivenDigits, BuildingsSeen)
