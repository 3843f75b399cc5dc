"""Shikaku: the numbers' places come first, in a pattern, and rectangles are fitted round them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from math import inf, log
from operator import and_, or_
from typing import NamedTuple

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.model.board import Board
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid, borders, enclosed
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import once_only
from gridpress.rules.regions.plots import Plots, Rectangle

CELLS_EACH = {1: 4.8, 2: 5.4, None: 5.6, 3: 5.8, 4: 6.0, 5: 6.0}  # the mean area, by difficulty
LARGEST = 18
TRIES = 40  # patterns, or changes to one, before giving up
STEPS = 30  # rectangles laid in one search for a tiling, and more on a larger grid
CHANGES = 150  # tried on a tiling, to make it hard enough
FEW = 4  # rectangles, whose common cells are soon seen
WIDE_VIEW = 1000  # the effort of a step that makes three stars


class Plot(NamedTuple):
    bits: int  # its cells
    number: Cell
    shape: Rectangle
    appeal: float


class RectanglesRoundNumbers(Setter):
    kinds = (NUMBERS,)
    removable = False
    usual_symmetry = "half-turn"
    fresh_starts = 4

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 4:
            raise InputError("rectangles need a grid of at least 4x4 cells to make a puzzle")

    def draft(self, puzzle: Puzzle) -> Draft | None:
        tilings = (self._tiled(self._pattern(), []) for _ in range(TRIES))
        if not (tiling := next(filter(None, tilings), None)):
            return None
        return self._drafted(puzzle, self._harder(tiling) if self.spec.difficulty == 3 else tiling)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        grid = self.spec.grid
        places = {clue.cells[0] for clue in draft.puzzle.clues}
        tiling = [
            Plot(shape.bits(grid), min(places.intersection(region)), shape, _appeal(shape))
            for region in enclosed(grid, [side for side in grid.edges if draft.answer[side]])
            for shape in [Rectangle(*region[0], *region[-1])]
        ]
        tilings = (self._changed(tiling, self.random.choice(near)) for _ in range(TRIES))
        varied = next(filter(None, tilings), None)
        return self._drafted(draft.puzzle, varied) if varied else None

    def _changed(self, tiling: list[Plot], cell: Cell) -> list[Plot]:
        """Moves a number and its images by a step, and lays the rectangles there afresh."""
        grid, places = self.spec.grid, {plot.number for plot in tiling}
        plot = next(plot for plot in tiling if plot.bits & _bit(grid, cell))
        new = self.random.choice((plot.number, *grid.touching[plot.number]))
        gone, come = orbit(plot.number, grid, self.symmetry), orbit(new, grid, self.symmetry)
        if len(moved := sorted(places.difference(gone).union(come))) != len(places):
            return []
        around = {*gone, *come, *(other for c in plot.shape.cells for other in grid.neighbours[c])}
        loose = sum([_bit(grid, each) for each in around])
        varied = self._tiled(moved, [each for each in tiling if not each.bits & loose])
        return [] if {*varied} == {*tiling} else varied

    def _harder(self, tiling: list[Plot]) -> list[Plot]:
        """Left to chance, few tilings earn three stars, and `_effort` is quicker than a grading."""
        grid = self.spec.grid
        effort = _effort(grid, tiling)
        for _ in range(CHANGES):
            if effort >= WIDE_VIEW:
                break
            varied = self._changed(tiling, self.random.choice(grid.cells))
            if not (varied and _mixed([plot.shape.area for plot in varied])):
                continue
            if (now := _effort(grid, varied)) >= effort - 1:
                tiling, effort = varied, now
        return tiling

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

    def _tiled(self, places: list[Cell], kept: list[Plot]) -> list[Plot]:
        """Empty if no tiling is found."""
        grid = self.spec.grid
        free = 2 ** len(grid.cells) - 1 - sum(plot.bits for plot in kept)
        empty = free & ~sum([_bit(grid, cell) for cell in places])
        options = [
            plot
            for cell in self.clock.during(places)
            if (own := _bit(grid, cell)) & free
            for barred in [~(empty | own)]
            for plot in _plots(grid, cell)
            if not plot.bits & barred
        ]
        options.sort(key=lambda plot: -log(1 - self.random.random()) / plot.appeal)
        rest = _cover(free, options, self.clock.during(range(STEPS + len(grid.cells) // 3)))
        return [] if rest is None else kept + rest

    def _drafted(self, puzzle: Puzzle, tiling: list[Plot]) -> Draft:
        clues = [Clue(NUMBERS.name, (plot.number,), plot.shape.area) for plot in tiling]
        walls = borders(puzzle.grid, [plot.shape.cells for plot in tiling])
        return Draft.of(replace(puzzle, clues=tuple(clues)), dict.fromkeys(walls, 1))

    def accepts(self, draft: Draft) -> bool:
        return _mixed([clue.number or 0 for clue in draft.puzzle.clues])


def _mixed(numbers: list[int]) -> bool:
    """A mixture of numbers, with few of the 2s that only fill gaps."""
    commonest = max(map(numbers.count, numbers))
    return numbers.count(2) <= 1 + len(numbers) / 4 and commonest <= 1 + len(numbers) / 2


def _bit(grid: Grid, cell: Cell) -> int:
    return 1 << cell[0] * grid.cols + cell[1]


@lru_cache(maxsize=1 << 14)
def _plots_of(grid: Grid, cell: Cell, area: int) -> list[Plot]:
    shapes = _alone(grid, cell).of_area(cell, area)
    return [Plot(shape.bits(grid), cell, shape, _appeal(shape)) for shape in shapes]


@lru_cache(maxsize=1)
def _alone(grid: Grid, cell: Cell) -> Plots:
    return Plots(Board(grid, frozenset()), {cell: Clue(NUMBERS.name, (cell,))})


@lru_cache(maxsize=1 << 10)
def _plots(grid: Grid, cell: Cell) -> list[Plot]:
    """All that a number could have, if it stood alone."""
    return [plot for area in range(2, LARGEST + 1) for plot in _plots_of(grid, cell, area)]


def _effort(grid: Grid, tiling: list[Plot]) -> int:
    """A rough measure of the work in solving it. Below 0, rectangles are left in doubt."""
    numbers = sum([_bit(grid, plot.number) for plot in tiling])
    left = [
        [o.bits for o in _plots_of(grid, number, shape.area) if o.bits & numbers == bits & numbers]
        for bits, number, shape, _ in tiling
    ]
    effort = 0
    while any(own[1:] for own in left):
        for cost, now in _deductions(left):
            if now != left:
                left, effort = now, effort + cost
                break
        else:
            return -sum(len(own) - 1 for own in left)
    return effort


def _deductions(left: list[list[int]]) -> Iterator[tuple[int, list[list[int]]]]:
    """What each way of reasoning leaves of each number's rectangles, with the effort it takes."""

    def sure_of(most: float) -> list[list[int]]:
        sure = [reduce(and_, own) if len(own) <= most else 0 for own in left]
        taken, each = sum(sure), zip(left, sure, strict=True)
        return [[o for o in own if not o & (taken ^ mine)] for own, mine in each]

    def covering(lone: int) -> list[list[int]]:
        owed = (reduce(or_, own) & lone for own in left)
        return [[o for o in own if o & due == due] for own, due in zip(left, owed, strict=True)]

    yield 0, sure_of(1)
    yield 1, sure_of(2)
    yield 3, covering(once_only([option for own in left for option in own])[1])
    yield 5, sure_of(FEW)
    yield WIDE_VIEW, covering(once_only([reduce(or_, own) for own in left])[1])
    yield WIDE_VIEW, sure_of(inf)


def _appeal(rectangle: Rectangle) -> float:
    """Blocks make better puzzles than strips, since they fit in more ways."""
    thin = min(rectangle.height, rectangle.width) == 1
    return 0.3 if rectangle.area == 2 else 3 / rectangle.area if thin else 5


def _cover(free: int, options: list[Plot], steps: Iterator[int]) -> list[Plot] | None:
    """Some of the options that cover the free cells exactly, by preference the earlier ones."""
    if not free:
        return []
    once = twice = thrice = 0
    for bits, _, _, _ in options:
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
