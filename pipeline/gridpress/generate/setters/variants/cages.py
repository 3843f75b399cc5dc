"""Killer cages that tile the grid, redrawn until they need no givens."""

from collections.abc import Iterable, Sequence
from random import Random

from gridpress.generate import needs
from gridpress.generate.judging import doubtful_cells, judge
from gridpress.generate.setters.variants.base import VariantSetter
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import images, orbit
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Cells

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

    @property
    def usual_symmetry(self) -> str:
        """One cage in the middle of an odd side makes the count odd. Otherwise it is even."""
        count, odd = self.count_of("killer"), self.spec.grid.rows % 2
        barred = count and count.least == count.most and count.least % 2 != odd
        return "none" if barred else "half-turn"

    def propose(self, draft: Draft) -> Iterable[Clue]:
        cages = self._tiling(self.spec.grid.cells, draft, self.spec.difficulty or 4)
        if not cages:
            return []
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
        excused = self.spec.difficulty in (1, 2) or self.spec.grid.rows > 9 or self.givens_asked
        return (excused or not draft.puzzle.of_kind(GIVENS.name)) and super().accepts(draft)

    def _trouble(self, draft: Draft) -> tuple[float, Sequence[Cell]]:
        """By how much it misses its stars, and where. To have a second solution is worst."""
        if doubtful := doubtful_cells(draft, self.clock):
            return 10, doubtful
        others = [name for name in needs.rules_to_need(self.spec) if name != "killer"]
        if any(needs.needless(draft, others, self.clock)):
            return -5, ()  # larger cages leave the other rules something to do
        judged = judge(draft, self.spec.difficulty or self.most_stars or 5, self.clock)
        return judged.miss if self.spec.difficulty else max(0, judged.miss), judged.trouble

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        return self._redrawn(draft, near, 2)

    def _redrawn(self, draft: Draft, near: Sequence[Cell], stars: int) -> Draft:
        """With new cages at and beside one cell, and its images."""
        grid, cell = self.spec.grid, self.random.choice(near or self.spec.grid.cells)
        around = {i for c in (cell, *grid.neighbours[cell]) for i in orbit(c, grid, self.symmetry)}
        cages = draft.puzzle.read_by("killer")
        old = [cage for cage in cages if around & set(cage.cells)]
        cells = [cell for cage in old for cell in cage.cells]
        new = self._tiling(cells, draft, stars, len(cages) - len(old)) or old
        return draft.with_clues([*(clue for clue in draft.puzzle.clues if clue not in old), *new])

    def _tiling(
        self, cells: Sequence[Cell], draft: Draft, stars: int, others: int = 0
    ) -> list[Clue]:
        count, sizes = self.count_of("killer"), SIZES[stars]
        for _ in range(TILINGS):
            if not (cages := tiling(cells, draft, sizes, self.symmetry, self.random)):
                continue
            if count and (miss := count.miss(others + len(cages))):
                sizes = (*sizes, *[LARGEST if miss > 0 else 2] * 2)
                continue
            return [self.clue("killer", cage, sum(draft.answer[c] for c in cage)) for cage in cages]
        return []


def tiling(
    cells: Sequence[Cell], draft: Draft, sizes: Sequence[int], symmetry: str, random: Random
) -> list[Cells]:
    """Cages with no digit twice. Start where there is least room. Empty if a cell is left over."""
    grid, digit = draft.puzzle.grid, draft.answer
    cage_of: dict[Cell, Cells] = {cell: (cell,) for cell in random.sample(cells, len(cells))}

    def single(cell: Cell) -> bool:
        return len(cage_of.get(cell, ())) == 1

    def join(cell: Cell, other: Cell) -> bool:
        """The cages of the two, and of each pair of their images."""
        joined: dict[Cell, Cells] = {}
        for pair in images(tuple(sorted((cell, other))), grid, symmetry):
            cage = tuple(sorted({c for end in pair for c in joined.get(end, cage_of[end])}))
            if len(cage) > LARGEST or len({digit[c] for c in cage}) < len(cage):
                return False
            joined |= dict.fromkeys(cage, cage)
        cage_of.update(joined)
        return True

    while free := list(filter(single, cage_of)):
        first = min(free, key=lambda cell: sum(map(single, grid.neighbours[cell])))
        size = random.choice(sizes)
        while len(cage := cage_of[first]) < size:
            more = [(c, n) for c in cage for n in grid.neighbours[c] if single(n) and n != first]
            if not any(join(*pair) for pair in random.sample(more, len(more))):
                break
        hosts = sorted(
            (n for n in grid.neighbours[first] if n in cage_of), key=lambda n: len(cage_of[n])
        )
        if single(first) and not any(join(first, host) for host in hosts):
            return []
    return sorted(set(cage_of.values()))
