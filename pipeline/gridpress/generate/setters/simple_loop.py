"""Simple Loop: the cells that a winding loop misses are black. It bends until it has no rival."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from gridpress.generate.judging import doubtful_cells
from gridpress.generate.setters.loops import RandomLoop, WindingLoop
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.black_cells import PLAIN_BLACK_CELLS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution

BENDS = 12  # compared for each change
MOST_BLACK = 0.22  # of the cells


class BlackCellsOffLoop(WindingLoop):
    heats = (0.5, 0.7, 0.5, 0.35, 0.3)
    removable = False
    most_stars = 4
    variations = 150

    def check(self) -> None:
        self.check_sides(4)

    def draft(self, puzzle: Puzzle) -> Draft | None:
        """It is made unique, and then bent for its looks as long as it stays so."""
        if (solution := self.winding()) is None:
            return None
        draft, cells = self._blackened(puzzle, solution), puzzle.grid.cells
        doubtful = doubtful_cells(draft, self.clock)
        for _ in range(2 * len(cells)):
            varied = self.vary(draft, doubtful or cells)
            if doubtful or self._clutter(varied.solution) <= self._clutter(draft.solution):
                left = doubtful_cells(varied, self.clock)
                if doubtful or not left:
                    draft, doubtful = varied, left
        return None if doubtful else draft

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft:
        """The tidier of a few bends near there, each of which changes the black cells."""
        drawn, bent = RandomLoop(self.points, self.random, draft.solution), []
        close = {drawn.at(cell) for cell in near}
        squares = [s for s in drawn.squares if not close.isdisjoint(drawn.corners(s))]
        for _ in range(BENDS):
            drawn.flip(*drawn.splice(drawn.squares))  # another loop on the same cells, if any
            if square := drawn.bend(squares):
                drawn.flip(*square)
                bent.append(drawn.solution())
                drawn.flip(*square)
        best = min(bent[:2], key=self._clutter, default=None)
        return self._blackened(draft.puzzle, best) if best else draft

    def _missed(self, solution: Solution) -> set[Cell]:
        return set(self.points.cells).difference(*compress(self.points.edges, solution))

    def _clutter(self, solution: Solution) -> int:
        """Black cells look best when they are few and apart."""
        black = self._missed(solution)
        return len(black) + sum(a in black and b in black for a, b in self.points.edges)

    def _blackened(self, puzzle: Puzzle, solution: Solution) -> Draft:
        clues = [Clue(PLAIN_BLACK_CELLS.name, (cell,)) for cell in sorted(self._missed(solution))]
        return Draft(replace(puzzle, clues=()), solution).with_clues(clues)

    def accepts(self, draft: Draft) -> bool:
        return len(draft.puzzle.clues) <= 1 + MOST_BLACK * len(self.points.cells)


SETTERS = (BlackCellsOffLoop,)
