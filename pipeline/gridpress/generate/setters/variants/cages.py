"""Killer cages that tile the grid, redrawn until they need no givens."""

from collections.abc import Iterable, Sequence

from gridpress.generate.judging import doubtful_cells, judge
from gridpress.generate.setters.variants.base import VariantSetter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell

LARGEST = 5
SIZES = {
    1: (2,),
    2: (2, 2, 2, 2, 3),
    3: (2, 2, 2, 2, 3, 3, 4),
    4: (2, 2, 2, 3, 3, 3, 4, 5),
    5: (2, 2, 3, 3, 3, 4, 4, 5),
}
"""The sizes that cages aim at, by stars."""
TILINGS = 50  # tries at covering some cells with no single one left over
REDRAWINGS = 50


class CageTiling(VariantSetter):
    serves = ("killer",)
    removable = False
    rank = 0  # after the other variants' clues, and before the givens

    def propose(self, draft: Draft) -> Iterable[Clue]:
        cages = self._tiling(self.spec.grid.cells, draft, self.spec.difficulty or 4)
        draft = draft.with_clues([*draft.puzzle.clues, *cages])
        best, least = draft, None
        for _ in range(REDRAWINGS):
            miss, trouble = self._trouble(draft)
            if least is None or abs(miss) <= abs(least):
                best, least, near = draft, miss, trouble
            if not miss:
                break
            draft = self._redrawn(best, near, 5 if least < 0 else 2)
        return best.puzzle.read_by("killer")

    def accepts(self, draft: Draft) -> bool:
        """Only easy puzzles and giant ones may have givens."""
        excused = self.spec.difficulty in (1, 2) or self.spec.grid.rows > 9
        return (excused or not draft.puzzle.of_kind(GIVENS.name)) and super().accepts(draft)

    def _trouble(self, draft: Draft) -> tuple[float, Sequence[Cell]]:
        """By how much it misses its stars, and where. To have a second solution is worst."""
        if doubtful := doubtful_cells(draft, self.clock):
            return 10, doubtful
        judged = judge(draft, self.spec.difficulty or self.most_stars or 5, self.clock)
        return judged.miss if self.spec.difficulty else max(0, judged.miss), judged.trouble

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        return self._redrawn(draft, near, 2)

    def _redrawn(self, draft: Draft, near: Sequence[Cell], stars: int) -> Draft:
        """With new cages at and beside one cell."""
        cell = self.random.choice(near or self.spec.grid.cells)
        around = {cell, *self.spec.grid.neighbours[cell]}
        old = [cage for cage in draft.puzzle.read_by("killer") if around & set(cage.cells)]
        cells = [cell for cage in old for cell in cage.cells]
        new = self._tiling(cells, draft, stars) or old
        return draft.with_clues([*(clue for clue in draft.puzzle.clues if clue not in old), *new])

    def _tiling(self, cells: Sequence[Cell], draft: Draft, stars: int) -> list[Clue]:
        for _ in range(TILINGS):
            if cages := self._cut(cells, draft, SIZES[stars]):
                return [
                    self.clue("killer", tuple(sorted(cage)), sum(draft.answer[c] for c in cage))
                    for cage in cages
                ]
        return []

    def _cut(self, cells: Sequence[Cell], draft: Draft, sizes: Sequence[int]) -> list[list[Cell]]:
        """Start where there is least room. Empty if a cell is left that no cage can take."""
        beside, digit = self.spec.grid.neighbours, draft.answer
        free = dict.fromkeys(self.random.sample(cells, len(cells)))
        cages: list[list[Cell]] = []

        def fits(cell: Cell, cage: list[Cell]) -> bool:
            return all(digit[cell] != digit[other] for other in cage)

        while free:
            first = min(free, key=lambda cell: sum(other in free for other in beside[cell]))
            cage = [first]
            del free[first]
            for _ in range(self.random.choice(sizes) - 1):
                if more := [n for c in cage for n in beside[c] if n in free and fits(n, cage)]:
                    cage.append(self.random.choice(more))
                    del free[cage[-1]]
            if cage[1:]:
                cages.append(cage)
                continue
            touching = [c for c in cages if any(other in c for other in beside[first])]
            if not (hosts := [c for c in touching if len(c) < LARGEST and fits(first, c)]):
                return []
            min(hosts, key=len).append(first)
        return cages
