"""Simple Loop: the cells that a winding loop misses are black. It bends until it has no rival."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import compress
from operator import ne

from gridpress.generate.judging import cells_of
from gridpress.generate.setters.loops import RandomLoop, WindingLoop
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.black_cells import PLAIN_BLACK_CELLS
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.clue import Clue
from gridpress.model.encoder import Lit
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import domains_of
from gridpress.rules.loops.single import SingleLoop
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

BENDS = 12  # tried for each change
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
        cells, doubtful = puzzle.grid.cells, self._doubtful(solution)
        for _ in range(2 * len(cells)):
            bent = self._bent(solution, doubtful or cells)
            if bent != solution and (doubtful or self._clutter(bent) <= self._clutter(solution)):
                left = self._doubtful(bent)
                if doubtful or not left:
                    solution, doubtful = bent, left
        return None if doubtful else self._blackened(puzzle, solution)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft:
        bent = self._bent(draft.solution, near)
        sound = bent != draft.solution and not self._doubtful(bent)
        return self._blackened(draft.puzzle, bent) if sound else draft

    def _bent(self, solution: Solution, near: Sequence[Cell]) -> Solution:
        """The tidier of two bends near there, each of which changes the black cells."""
        drawn, bent = RandomLoop(self.points, self.random, solution), list[Solution]()
        close = {drawn.at(cell) for cell in near}
        squares = [s for s in drawn.squares if not close.isdisjoint(drawn.corners(s))]
        for _ in range(BENDS):
            drawn.flip(*drawn.splice(drawn.squares))  # another loop on the same cells, if any
            if square := drawn.bend(squares):
                drawn.flip(*square)
                bent.append(drawn.solution())
                drawn.flip(*square)
            if bent[1:]:
                break
        return min(bent, key=self._clutter, default=solution)

    @cached_property
    def _loops(self) -> tuple[Search, dict[Cell, Lit]]:
        """One solver for all loops, and for each cell the statement that it is visited."""
        blank = Puzzle(self.spec.genre, self.spec.grid)
        conditions = [*SingleLoop(THROUGH_CELLS).conditions(blank)]
        search = Search(Problem(domains_of(blank), conditions), self.clock)
        formula, meeting = search.formula, self.points.edges_at
        return search, {c: formula.any([formula.on[e] for e in meeting[c]]) for c in meeting}

    def _doubtful(self, solution: Solution) -> list[Cell]:
        """Where another loop through the same cells differs, if there is one."""
        (search, visited), black = self._loops, self._missed(solution)
        same_cells = [-on if cell in black else on for cell, on in visited.items()]
        other = search.find_with(search.other_than(solution), same_cells)
        return cells_of(compress(self.points.edges, map(ne, solution, other or solution)))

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
