"""Fillomino: regions are grown so that equal sizes never meet, and their numbers are thinned."""

from collections.abc import Iterable

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.division import SizedDivision
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.regions.limits import LIMITS

SHARES = 1, 4, 6, 6, 6, 5, 3, 2, 1  # how often each size is tried; gaps make more small ones
TRIES = 12  # shapes for one cell, before the regions beside it are given up
_SIZES = SizedDivision()


class GrownRegions(Setter):
    kinds = (NUMBERS,)
    usual_symmetry = "half-turn"
    reveals_answer = True
    wants_few_givens = True

    def answer(self, puzzle: Puzzle) -> Solution | None:
        grid, regions = puzzle.grid, dict[Cell, list[Cell]]()
        most = min([max(grid.rows, grid.cols), *(r.most for r in LIMITS if r.name in puzzle.rules)])
        for _ in self.clock.during(range(20 * len(grid.cells))):
            if not (free := [cell for cell in grid.cells if cell not in regions]):
                return _SIZES.dividing(puzzle, regions.values())
            self.random.shuffle(free)
            cell = min(free, key=lambda c: sum(n not in regions for n in grid.neighbours[c]))
            tried = (self._grown(cell, regions, SHARES[:most]) for _ in range(TRIES))
            if region := next(filter(None, tried), None):
                regions |= dict.fromkeys(region, region)
            else:
                for other in grid.neighbours[cell]:
                    for each in regions.get(other, ()):
                        del regions[each]
        return None

    def _grown(
        self, cell: Cell, regions: dict[Cell, list[Cell]], shares: tuple[int, ...]
    ) -> list[Cell] | None:
        neighbours, region = self.spec.grid.neighbours, [cell]
        (size,) = self.random.choices(range(1, len(shares) + 1), shares)
        while True:
            around = [other for each in region for other in neighbours[each] if other not in region]
            free = [other for other in around if other not in regions]
            if len(region) == size or not free:
                sizes = {len(regions.get(other, ())) for other in around}
                return None if len(region) in sizes else region
            region.append(self.random.choice(free))

    def propose(self, draft: Draft) -> Iterable[Clue]:
        each = zip(self.spec.grid.cells, _SIZES.labels(draft.puzzle, draft.solution), strict=True)
        return [Clue(NUMBERS.name, (cell,), size) for cell, size in each]

    def accepts(self, draft: Draft) -> bool:
        """Published puzzles leave half of the cells empty, or more; the easiest need a few more."""
        cells, share = len(self.spec.grid.cells), 0.53 if self.spec.difficulty == 1 else 0.48
        return self.spec.every_clue or len(draft.puzzle.clues) <= 3 + share * cells


SETTERS = (GrownRegions,)
