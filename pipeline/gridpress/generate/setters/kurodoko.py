"""Kurodoko: a sparse shading, and numbers in a pattern."""

from collections.abc import Sequence

from gridpress.generate.setters.default import TrueClues
from gridpress.generate.setters.dynasty import as_solution, filled, reshaded, shaded_in
from gridpress.generate.spec import Draft
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution


class CellsSeen(TrueClues):
    usual_symmetry = "half-turn"
    share = 0.22  # any fuller, and no number sees far

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return as_solution(filled(puzzle.grid, self.random, share=self.share), puzzle.grid)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        grid, centre = self.spec.grid, self.random.choice(near)
        shaded = reshaded(shaded_in(draft), centre, grid, self.random, self.share)
        return self.clued(draft.puzzle, as_solution(shaded, grid))


SETTERS = (CellsSeen,)
