"""Minesweeper."""

from collections.abc import Iterable, Sequence

from gridpress.generate.setter import Setter
from gridpress.generate.setters.dynasty import as_solution, shaded_in
from gridpress.generate.setters.kurodoko import MINED_SHARE, Counts
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.totals import MINES
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution


class MinesAround(Counts):
    def answer(self, puzzle: Puzzle) -> Solution | None:
        cells = puzzle.grid.cells
        share = MINED_SHARE * self.random.uniform(0.9, 1.1)
        return as_solution(set(self.random.sample(cells, round(share * len(cells)))), puzzle.grid)

    def count(self, cell: Cell, shaded: set[Cell]) -> int:
        return len(shaded.intersection(self.spec.grid.touching[cell]))

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """Two cells change places, so the total stays true."""
        mines, cell = shaded_in(draft), self.random.choice(near)
        unlike = [other for other in self.spec.grid.cells if (other in mines) != (cell in mines)]
        if not unlike:
            return None
        return self.redrafted(draft, mines ^ {cell, self.random.choice(unlike)})


class MineTotal(Setter):
    kinds = (MINES,)
    removable = False

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return [Clue(MINES.name, (), sum(draft.solution))] if self.spec.total else []


SETTERS = (MinesAround, MineTotal)
