"""Akari: black cells in a pattern, bulbs that light the rest, and then the numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import dist

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.black_cells import BLACK_CELLS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle

DENSITY = 0.18, 0.23  # black cells to a cell
REACH = 2.5  # how far from the trouble the bulbs are placed again
LEAST_NUMBERED = 0.3  # of the black cells


class WallsAndBulbs(Setter):
    kinds = (BLACK_CELLS,)
    most_stars = 4

    @property
    def usual_symmetry(self) -> str:
        return "half-turn"

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 3:
            raise InputError(f"a grid of {self.spec.grid} cells has too little room for bulbs")

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        """Long stretches are broken first. No clump forms, and no white cell is cut off."""
        grid, black = puzzle.grid, frozenset[Cell]()
        luck = {cell: self.random.random() for cell in grid.cells}
        wanted = self.random.uniform(*DENSITY) * len(grid.cells)
        while luck and len(black) < wanted:
            self.clock.check()
            appeal = dict(luck)
            for run in replace(puzzle, closed=black).board.stretches:
                for cell in appeal.keys() & run:
                    appeal[cell] += 0.04 * len(run)
            images = orbit(max(appeal, key=appeal.__getitem__), grid, self.symmetry)
            more = black.union(images)
            whole = len([*grid.areas(cell for cell in grid.cells if cell not in more)]) == 1
            if whole and all(len(more.intersection(grid.touching[c])) < 3 for c in more):
                black = more
            luck = {cell: value for cell, value in luck.items() if cell not in images}
        return [Clue(BLACK_CELLS.name, (cell,)) for cell in sorted(black)]

    def draft(self, puzzle: Puzzle) -> Draft | None:
        return self._lit(puzzle, [])

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        centre = self.random.choice(near)
        far = (cell for cell in draft.puzzle.board.cells if dist(cell, centre) > REACH)
        return self._lit(draft.puzzle, [cell for cell in far if draft.answer[cell]])

    def _lit(self, puzzle: Puzzle, kept: Sequence[Cell]) -> Draft:
        """Bulbs go beside black cells where they can, since only there can a number fix them."""
        beside = puzzle.grid.neighbours
        sight: dict[Cell, Cells] = dict.fromkeys(puzzle.board.cells, ())
        for run in puzzle.board.stretches:
            sight |= {cell: sight[cell] + run for cell in run}
        pull = {cell: self.random.random() ** 2 for cell in sorted(puzzle.closed)}
        appeal = {
            cell: max(pull.get(other, -0.3) for other in beside[cell]) + 0.3 * self.random.random()
            for cell in sight
        }
        bulbs = set[Cell]()
        for cell in (*kept, *sorted(sight, key=appeal.__getitem__, reverse=True)):
            if bulbs.isdisjoint(sight[cell]):
                bulbs.add(cell)
        clues = tuple(
            replace(clue, value=len(bulbs.intersection(beside[clue.cells[0]])))
            for clue in puzzle.clues
        )
        return Draft.of(replace(puzzle, clues=clues), dict.fromkeys(bulbs, 1))

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        """The pattern is in the black cells, not in which of them have numbers."""
        return [[clue] for clue in clues]

    def accepts(self, draft: Draft) -> bool:
        numbers = [clue.value for clue in draft.puzzle.clues if clue.value is not None]
        enough = len(numbers) >= LEAST_NUMBERED * len(draft.puzzle.clues)
        return enough and 2 * numbers.count(0) <= len(numbers)


SETTERS = (WallsAndBulbs,)
