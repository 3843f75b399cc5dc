"""Setters for grids of digits."""

from collections.abc import Iterable
from itertools import accumulate
from random import Random

from gridpress.generate.answers import any_answer
from gridpress.generate.order import Draft, Order
from gridpress.generate.setter import Setter
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.grid import SIDES
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import GENRES, find_rule


class GivenDigits(Setter):
    rank = -1  # so that no given does the work of another clue
    telling = True
    obvious_stars = 2  # propagation finds the singles

    @property
    def symmetry(self) -> str:
        """Among other clues, each given is one too many, and none comes back just for a pattern."""
        genre = GENRES[self.order.genre]
        variant = any(find_rule(genre, name).reads for name in self.order.rules)
        return self.order.symmetry or ("none" if variant or OUTSIDE in genre.clues else "half-turn")

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return any_answer(puzzle, self.random, self.clock)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return [Clue(GIVENS.name, (cell,), draft.answer[cell]) for cell in self.order.grid.cells]

    def owns(self, clue: Clue) -> bool:
        return clue.kind == GIVENS.name


class BuildingsSeen(Setter):
    def __init__(self, order: Order, random: Random, clock: Clock) -> None:
        super().__init__(order, random, clock)
        if len(order.grid.cells) > 49:  # beyond this, grading the barest puzzles takes minutes
            self.most_stars = 3

    def propose(self, draft: Draft) -> Iterable[Clue]:
        grid = self.order.grid
        for margin in (cell for side in SIDES for cell in grid.margin(side)):
            line = grid.facing(margin)
            skyline = set(accumulate((draft.answer[cell] for cell in line), max))
            yield Clue(OUTSIDE.name, line, len(skyline), origin=(margin,))

    def owns(self, clue: Clue) -> bool:
        return clue.kind == OUTSIDE.name


SETTERS: dict[str, type[Setter]] = {"givens": GivenDigits, "buildings-seen": BuildingsSeen}
