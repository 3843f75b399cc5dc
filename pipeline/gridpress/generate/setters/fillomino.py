"""Fillomino: regions are grown so that equal sizes never meet, and their numbers are thinned."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress
from random import Random

from gridpress.explain.grading import MOST_FOR_COUNT, Scale
from gridpress.generate.setter import Setter
from gridpress.generate.spec import MIDDLING, Draft, Spec
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.division import SizedDivision
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, enclosed
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.reasoning import EITHER
from gridpress.rules.regions.growing import TECHNIQUES, patchworks
from gridpress.rules.regions.limits import LIMITS
from gridpress.rules.regions.surveys import Technique

SHARES = 1, 4, 6, 6, 6, 5, 3, 2, 1  # how often each size is tried; gaps make more small ones
TRIES = 12  # shapes for one cell, before the regions beside it are given up
ANSWERS = 8  # drawn for three stars, of which one is kept
QUICK = 1.5  # the weight of the techniques that cost little to try
_SIZES = SizedDivision()


class GrownRegions(Setter):
    kinds = (NUMBERS,)
    usual_symmetry = "half-turn"
    reveals_answer = True
    wants_few_givens = True

    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        """With no supposition to allow for, it thins its own numbers, and much sooner."""
        super().__init__(spec, random, clock)
        plain = spec.difficulty in (1, 2, 3) and not (spec.counts or spec.mask or spec.every_clue)
        self.removable = not plain

    def answer(self, puzzle: Puzzle) -> Solution | None:
        """Fewer and larger regions need fewer numbers, and leave more to be found."""
        drawn = (self._divided(puzzle) for _ in range(ANSWERS if self.spec.difficulty == 3 else 1))
        return min(filter(None, drawn), key=sum, default=None)

    def _divided(self, puzzle: Puzzle) -> Solution | None:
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
        clues = [Clue(NUMBERS.name, (cell,), size) for cell, size in each]
        return clues if self.removable else self._thinned(draft, clues)

    def _thinned(self, draft: Draft, clues: list[Clue]) -> list[Clue]:
        """Takes away the numbers that the techniques of these stars can find again."""
        ceiling = Scale.of(draft.puzzle).scores(self.spec.difficulty or 1)[1]
        techniques = [each for each in TECHNIQUES if each.weight + MOST_FOR_COUNT / 2 < ceiling]
        groups = list(self.groups(clues))
        self.random.shuffle(groups)
        if self.spec.difficulty == MIDDLING:  # large regions with few numbers make it harder
            groups.sort(key=lambda g: 2 * self.random.random() - min(c.number or 0 for c in g))
        for group in self.clock.during(groups):
            rest = replace(draft.puzzle, clues=tuple(clue for clue in clues if clue not in group))
            # Most that cannot be found again are soon shown up, with all else filled in.
            starts = self._all_but_near(draft, group), [EITHER] * len(draft.solution)
            if all(_found_again(group, rest, known, techniques) for known in starts):
                clues = [*rest.clues]
        return clues

    def _all_but_near(self, draft: Draft, gone: Sequence[Clue]) -> list[int]:
        """The masks of the answer's sides, but for those of the regions at and beside these."""
        grid = self.spec.grid
        close = {near for clue in gone for near in (*clue.cells, *grid.neighbours[clue.cells[0]])}
        regions = enclosed(grid, compress(grid.edges, draft.solution))
        blank = close.union(*(region for region in regions if not close.isdisjoint(region)))
        each = zip(grid.edges, draft.solution, strict=True)
        return [1 << border if blank.isdisjoint(side) else EITHER for side, border in each]

    def accepts(self, draft: Draft) -> bool:
        """Published puzzles leave half of the cells empty, or more; the easiest need a few more."""
        cells, share = len(self.spec.grid.cells), 0.53 if self.spec.difficulty == 1 else 0.48
        return self.spec.every_clue or len(draft.puzzle.clues) <= 3 + share * cells


def _found_again(
    gone: Sequence[Clue], puzzle: Puzzle, known: list[int], techniques: Sequence[Technique]
) -> bool:
    """All the findings of a technique are taken at once, as their order does not matter here."""
    plan, cols = patchworks(puzzle), puzzle.grid.cols
    places = [row * cols + col for clue in gone for row, col in clue.cells]
    while True:
        work = plan(tuple(known))
        if all(work.patch[place] in work.number for place in places):
            return True
        settled: dict[int, int] = {}
        for technique in techniques:
            if settled and technique.weight > QUICK:
                break
            for finding in technique.find(work):
                settled |= finding.masks
        if not settled:
            return False
        for side, mask in (settled | work.evident()).items():
            known[side] = mask


SETTERS = (GrownRegions,)
