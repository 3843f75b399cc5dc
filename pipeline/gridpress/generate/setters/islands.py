"""The setter for numbered islands. No number can be spared, so all is done by varying."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from math import inf, log

from gridpress.generate.order import Draft
from gridpress.generate.setter import Setter
from gridpress.generate.setters.islands_chart import Chart, each
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.connection.islands import NumberedIslands

LARGEST = {None: 8, 1: 5, 2: 6, 3: 7, 4: 8, 5: 9}  # island, by stars
LEFT_OPEN = {None: 12, 1: 0, 2: 0, 3: 15, 4: 30, 5: 45}  # cells that plain steps need not settle
SMALL = {1: 1.8, 2: 0.6, 3: 0.3}  # what a setter holds against an island of this size
POOL = 4.0  # the same for a pool, which must be gone in the end
LAND = 0.2  # in favour of each cell of land: crowded islands have fewer ways to lie
HEAT = 0.6
DRAWINGS = 20  # boards drawn before giving up on one without a pool
SWEEPS = 8  # stirrings of the whole board
REPAIRS = 8  # stirrings for each pool
EASINGS = 8  # changes tried for each cell of the board
SETBACK = 2.0  # open cells that such a change may typically add
CHANGES = 200  # tried for one variation
PATIENCE = 15  # of those, before it may lead one more cell the wrong way
CELLS_PER_NUMBER = 7  # where the numbers are laid out first, for a symmetry

Layout = tuple[int, int]  # the land, and the cells of its numbers


class Islands(Setter):
    spare = False
    pins = 0  # the numbers' cells, if a symmetry fixes them
    homes = 0  # the numbers' cells in the first answer

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.order.grid, gentle=self.order.difficulty == 1)

    @cached_property
    def largest(self) -> int:
        return min(LARGEST[self.order.difficulty], max(2, len(self.order.grid.cells) // 4))

    def answer(self, puzzle: Puzzle) -> Solution | None:
        first = next(filter(None, (self._drawn() for _ in range(DRAWINGS))), None)
        if not (eased := first and self._eased(first)):
            return None
        land, self.homes = eased
        return self._solution(land)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return self._numbers(self._land(draft), self.homes)

    def owns(self, clue: Clue) -> bool:
        return clue.kind == NUMBERS.name

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        chart = self.chart
        before = self._land(draft), chart.of(clue.cells[0] for clue in draft.puzzle.clues)
        blank = chart.undecided(*before).bit_count()
        too_easy = len(near) == len(chart.bit)
        for tried in range(CHANGES):
            after = self._changed(before, chart.bit[self.random.choice(near)], chart.whole)
            if not after or not self._handsome(after[0]):
                continue
            # A proof and a grading are spent only on a change that seems to lead the right way.
            left, patience = chart.undecided(*after).bit_count(), tried // PATIENCE
            if left > blank - patience if too_easy else left < max(1, blank + patience):
                varied = Draft(draft.puzzle, self._solution(after[0]))
                return varied.with_clues(self._numbers(*after))
        return None

    def accepts(self, draft: Draft) -> bool:
        return self._handsome(self._land(draft))

    def _handsome(self, land: int) -> bool:
        """Few islands are a lone cell, and they come in several sizes."""
        sizes = Counter(island.bit_count() for island in self.chart.islands(land))
        count = sizes.total()
        few = sizes[1] <= max(1, count // 4) and sizes[1] + sizes[2] <= max(2, 0.55 * count)
        return few and len(sizes) >= min(5, self.largest - 1, (count + 1) // 2)

    def _land(self, draft: Draft) -> int:
        return self.chart.of(cell for cell in self.order.grid.cells if not draft.answer[cell])

    def _solution(self, land: int) -> Solution:
        return tuple(int(not land & bit) for bit in self.chart.bit.values())

    def _numbers(self, land: int, homes: int) -> Iterable[Clue]:
        for home in each(homes):
            size = self.chart.area(home, land).bit_count()
            yield Clue(NUMBERS.name, (self.chart.cell(home),), size)

    def _around(self, cell: int) -> int:
        return self.chart.spread(self.chart.spread(cell))

    def _drawn(self) -> Layout | None:
        land = self.pins = self._pattern() if self.symmetry != "none" else 0
        for _ in range(SWEEPS):
            land = self._stirred(land, self.chart.whole)
        return self._numbered(self._drained(land), self.pins)

    def _pattern(self) -> int:
        """Symmetric places for the numbers: no two side by side, and the sea in one piece."""
        grid, chart, pins = self.order.grid, self.chart, 0
        for cell in self.random.sample(grid.cells, len(grid.cells)):
            more = pins | chart.of(orbit(cell, grid, self.symmetry))
            apart = all(chart.spread(pin) & more == pin for pin in each(more))
            lonely = not self._around(chart.bit[cell]) & pins
            wanted = (more.bit_count() - 1) * CELLS_PER_NUMBER < len(grid.cells)
            if apart and wanted and (lonely or self.random.random() < 0.3):
                pins = more if chart.joined(chart.whole ^ more) else pins
        return pins

    def _dislike(self, land: int, cell: int) -> float:
        """Of the pools, and of the islands at this cell."""
        total = POOL * self.chart.pools(land).bit_count()
        for island in self.chart.islands(land, self.chart.spread(cell)):
            size = island.bit_count()
            if size > self.largest or (self.pins and (island & self.pins).bit_count() != 1):
                return inf
            total += SMALL.get(size, 0) - LAND * size
        return total

    def _stirred(self, land: int, region: int) -> int:
        """Turn cells between land and sea, mostly for the better. The sea stays in one piece."""
        self.clock.check()
        cells = list(each(region & ~self.pins))
        for cell in self.random.choices(cells, k=2 * len(cells)) if cells else ():
            other, leeway = land ^ cell, self._leeway(HEAT)
            liked = self._dislike(other, cell) < self._dislike(land, cell) + leeway
            if liked and self.chart.joined(self.chart.whole ^ other):
                land = other
        return land

    def _drained(self, land: int) -> int:
        """With no pool left, or no land at all if that cannot be done."""
        for _ in range(REPAIRS * (1 + self.chart.pools(land).bit_count())):
            if not (pools := self.chart.pools(land)):
                return land
            land = self._stirred(land, self._around(self._any(pools)))
        return 0

    def _numbered(self, land: int, homes: int) -> Layout | None:
        """One number to each island, where it stood before if possible."""
        placed = sum(self._any(homes & island or island) for island in self.chart.islands(land))
        return (land, placed) if land else None

    def _changed(self, layout: Layout, cell: int, within: int) -> Layout | None:
        """A number moves to the cell, or the coast around it is redrawn."""
        land, homes = layout
        if cell & land & ~homes and not self.pins and self.random.random() < 0.7:
            return land, homes & ~self.chart.area(cell, land) | cell
        other = self._drained(self._stirred(land, self._around(cell) & within))
        return self._numbered(other, homes) if other != land else None

    def _eased(self, layout: Layout) -> Layout | None:
        """Change it where plain steps get stuck, until they settle enough of the board.

        The search takes it from here: with many solutions, it would seldom find its way to one.
        """
        chart = self.chart
        blank, handsome = chart.undecided(*layout), self._handsome(layout[0])
        for _ in range(EASINGS * len(chart.bit)):
            if handsome and blank.bit_count() <= LEFT_OPEN[self.order.difficulty]:
                return layout
            within = blank if handsome else chart.whole
            front = within & self._around(chart.whole ^ within) or within
            if other := self._changed(layout, self._any(front), self._around(within)):
                if (looks := self._handsome(other[0])) < handsome:
                    continue
                left = chart.undecided(*other)
                if not handsome or left.bit_count() <= blank.bit_count() + self._leeway(SETBACK):
                    layout, blank, handsome = other, left, looks
        return None

    def _leeway(self, heat: float) -> float:
        """How much worse a change may be, this time."""
        return -heat * log(1 - self.random.random())

    def _any(self, cells: int) -> int:
        return self.random.choice(list(each(cells)))


SETTERS: dict[str, type[Setter]] = {NumberedIslands.name: Islands}
