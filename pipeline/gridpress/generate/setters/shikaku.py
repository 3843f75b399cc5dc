"""Shikaku: the numbers' places come first, in a pattern, and rectangles are fitted round them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, borders, enclosed
from gridpress.model.puzzle import Puzzle
from gridpress.rules.regions.plots import Plots, Rectangle

CELLS_EACH = {1: 4.8, 2: 5.4, None: 5.6, 3: 5.8, 4: 6.0, 5: 6.0}  # the mean area, by difficulty
LARGEST = 18
TRIES = 40  # patterns, or changes to one, before giving up
STEPS = 400  # rectangles laid in one search for a tiling

_Plot = tuple[int, Cell, Rectangle]  # its cells as bits, and the cell of its number


class RectanglesRoundNumbers(Setter):
    kinds = (NUMBERS,)
    removable = False
    usual_symmetry = "half-turn"

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 4:
            raise InputError("rectangles need a grid of at least 4x4 cells to make a puzzle")

    def draft(self, puzzle: Puzzle) -> Draft | None:
        drafts = (self._tiled(puzzle, self._pattern(), ()) for _ in range(TRIES))
        return next(filter(None, drafts), None)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """Moves a number and its images by a step, and lays the rectangles there afresh."""
        grid = self.spec.grid
        places = [clue.cells[0] for clue in draft.puzzle.clues]
        regions = enclosed(grid, [side for side in grid.edges if draft.answer[side]])
        for _ in range(TRIES):
            cell = self.random.choice(near)
            region = next(region for region in regions if cell in region)
            old = next(place for place in places if place in region)
            new = self.random.choice((old, *grid.touching[old]))
            gone, come = orbit(old, grid, self.symmetry), orbit(new, grid, self.symmetry)
            moved = sorted({*places}.difference(gone).union(come))
            loose = {*gone, *come, *(other for c in region for other in grid.neighbours[c])}
            kept = [Rectangle(*r[0], *r[-1]) for r in regions if loose.isdisjoint(r)]
            varied = len(moved) == len(places) and self._tiled(draft.puzzle, moved, kept)
            if varied and varied.puzzle != draft.puzzle:
                return varied
        return None

    def _pattern(self) -> list[Cell]:
        """Places that are spread out, though a few may stand side by side."""
        grid = self.spec.grid
        wanted = len(grid.cells) / min(CELLS_EACH[self.spec.difficulty], 1 + grid.rows * 0.6)
        places: set[Cell] = set()
        while len(places) < wanted - 0.5:
            some = self.random.sample(grid.cells, 2)
            cell = min(some, key=lambda c: len(places.intersection((c, *grid.touching[c]))))
            places.update(orbit(cell, grid, self.symmetry))
        return sorted(places)

    def _tiled(self, puzzle: Puzzle, places: list[Cell], kept: Sequence[Rectangle]) -> Draft | None:
        grid = self.spec.grid
        plots = Plots(puzzle.board, {cell: Clue(NUMBERS.name, (cell,)) for cell in places})
        laid = [(r.bits(grid), cell, r) for r in kept for cell in places if cell in r.cells]
        free = 2 ** len(grid.cells) - 1 - sum(bits for bits, _, _ in laid)
        options = [
            (bits, cell, each)
            for cell in self.clock.during(places)
            if free >> cell[0] * grid.cols + cell[1] & 1
            for area in range(2, LARGEST + 1)
            for each in plots.of_area(cell, area)
            if not (bits := each.bits(grid)) & ~free
        ]
        options.sort(key=lambda option: self.random.expovariate(_appeal(option[2])))
        rest = _cover(free, options, self.clock.during(range(STEPS)))
        if rest is None:
            return None
        clues = [Clue(NUMBERS.name, (cell,), each.area) for _, cell, each in laid + rest]
        walls = borders(grid, [each.cells for _, _, each in laid + rest])
        return Draft.of(replace(puzzle, clues=tuple(clues)), dict.fromkeys(walls, 1))

    def accepts(self, draft: Draft) -> bool:
        """A mixture of numbers, with few of the 2s that only fill gaps."""
        numbers = [clue.value for clue in draft.puzzle.clues]
        commonest = max(map(numbers.count, numbers))
        return numbers.count(2) <= 1 + len(numbers) / 4 and commonest <= 1 + len(numbers) / 2


def _appeal(rectangle: Rectangle) -> float:
    """Blocks make better puzzles than strips, since they fit in more ways."""
    thin = min(rectangle.height, rectangle.width) == 1
    return 0.3 if rectangle.area == 2 else 3 / rectangle.area if thin else 5


def _cover(free: int, options: list[_Plot], steps: Iterator[int]) -> list[_Plot] | None:
    """Some of the options that cover the free cells exactly, by preference the earlier ones."""
    if not free:
        return []
    once = twice = thrice = 0
    for bits, _, _ in options:
        thrice |= twice & bits
        twice |= once & bits
        once |= bits
    if once != free:
        return None
    scarce = free & ~twice or free & ~thrice or free
    for option in options:
        if option[0] & scarce & -scarce and next(steps, None) is not None:
            others = [other for other in options if not other[0] & option[0]]
            if (rest := _cover(free & ~option[0], others, steps)) is not None:
                return [option, *rest]
    return None


SETTERS = (RectanglesRoundNumbers,)
