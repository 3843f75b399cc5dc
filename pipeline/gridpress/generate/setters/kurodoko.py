"""Kurodoko and Minesweeper: numbers that stand in unshaded cells and count from there."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import takewhile

from gridpress.generate.setter import Setter
from gridpress.generate.setters.dynasty import as_solution, filled, reshaded, shaded_in
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.model.clue import Clue
from gridpress.model.grid import ORTHOGONAL, Cell
from gridpress.model.puzzle import Puzzle, Solution

SHADED_SHARE = 0.22  # any fuller, and no number sees far
MINED_SHARE = 0.28


class Counts(Setter, ABC):
    kinds = (NUMBERS,)
    reveals_answer = True

    @abstractmethod
    def count(self, cell: Cell, shaded: set[Cell]) -> int: ...

    def propose(self, draft: Draft) -> Iterable[Clue]:
        grid, shaded = self.spec.grid, shaded_in(draft)
        return [
            Clue(NUMBERS.name, (cell,), self.count(cell, shaded))
            for cell in grid.cells
            if shaded.isdisjoint(orbit(cell, grid, self.symmetry))
        ]

    def redrafted(self, draft: Draft, shaded: set[Cell]) -> Draft:
        draft = Draft(draft.puzzle, as_solution(shaded, self.spec.grid))
        others = [clue for clue in draft.puzzle.clues if not self.owns(clue)]
        return draft.with_clues([*others, *self.propose(draft)])

    def accepts(self, draft: Draft) -> bool:
        """The shaded cells are not simply those that have no number."""
        numbered = sum(map(self.owns, draft.puzzle.clues))
        return 0 < numbered < draft.solution.count(0)


class CellsSeen(Counts):
    usual_symmetry = "half-turn"

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return as_solution(filled(puzzle.grid, self.random, share=SHADED_SHARE), puzzle.grid)

    def count(self, cell: Cell, shaded: set[Cell]) -> int:
        rays = (self.spec.grid.ray(cell, step) for step in ORTHOGONAL)
        return 1 + sum(1 for ray in rays for _ in takewhile(lambda c: c not in shaded, ray))

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        centre = self.random.choice(near)
        shaded = reshaded(shaded_in(draft), centre, self.spec.grid, self.random, SHADED_SHARE)
        return self.redrafted(draft, shaded)


SETTERS = (CellsSeen,)
