"""Kurodoko and Minesweeper: numbers that stand in unshaded cells and count from there."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import takewhile

from gridpress.generate.order import Draft
from gridpress.generate.setter import Setter
from gridpress.generate.setters.shading.patterns import as_solution, filled, reshaded, shaded_in
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.clues.totals import MINES
from gridpress.model.clue import Clue
from gridpress.model.grid import ORTHOGONAL, Cell
from gridpress.model.puzzle import Puzzle, Solution

SHADED_SHARE = 0.22  # any fuller, and no number sees far
MINED_SHARE = 0.28


class Counts(Setter, ABC):
    telling = True

    @abstractmethod
    def count(self, cell: Cell, shaded: set[Cell]) -> int: ...

    def propose(self, draft: Draft) -> Iterable[Clue]:
        grid, shaded = self.order.grid, shaded_in(draft)
        return [
            Clue(NUMBERS.name, (cell,), self.count(cell, shaded))
            for cell in grid.cells
            if shaded.isdisjoint(orbit(cell, grid, self.symmetry))
        ]

    def owns(self, clue: Clue) -> bool:
        return clue.kind == NUMBERS.name

    def redrafted(self, draft: Draft, shaded: set[Cell]) -> Draft:
        draft = Draft(draft.puzzle, as_solution(shaded, self.order.grid))
        others = [clue for clue in draft.puzzle.clues if not self.owns(clue)]
        return draft.with_clues([*others, *self.propose(draft)])

    def accepts(self, draft: Draft) -> bool:
        """The shaded cells are not simply those that have no number."""
        numbered = sum(map(self.owns, draft.puzzle.clues))
        return 0 < numbered < draft.solution.count(0)


class CellsSeen(Counts):
    habit = "half-turn"

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return as_solution(filled(puzzle.grid, self.random, share=SHADED_SHARE), puzzle.grid)

    def count(self, cell: Cell, shaded: set[Cell]) -> int:
        rays = (self.order.grid.ray(cell, step) for step in ORTHOGONAL)
        return 1 + sum(1 for ray in rays for _ in takewhile(lambda c: c not in shaded, ray))

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        centre = self.random.choice(near)
        shaded = reshaded(shaded_in(draft), centre, self.order.grid, self.random, SHADED_SHARE)
        return self.redrafted(draft, shaded)


class MinesAround(Counts):
    def answer(self, puzzle: Puzzle) -> Solution | None:
        cells = puzzle.grid.cells
        share = MINED_SHARE * self.random.uniform(0.9, 1.1)
        return as_solution(set(self.random.sample(cells, round(share * len(cells)))), puzzle.grid)

    def count(self, cell: Cell, shaded: set[Cell]) -> int:
        return len(shaded.intersection(self.order.grid.touching[cell]))

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """Two cells change places, so the total stays true."""
        mines, cell = shaded_in(draft), self.random.choice(near)
        unlike = [other for other in self.order.grid.cells if (other in mines) != (cell in mines)]
        if not unlike:
            return None
        return self.redrafted(draft, mines ^ {cell, self.random.choice(unlike)})


class MineTotal(Setter):
    spare = False

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return [Clue(MINES.name, (), sum(draft.solution))] if self.order.total else []

    def owns(self, clue: Clue) -> bool:
        return clue.kind == MINES.name
