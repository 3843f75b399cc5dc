"""The setter for numbered islands. No number can be spared, so all is done by varying."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from math import inf, log

from gridpress.clues.numbers import NUMBERS
from gridpress.generate.order import Draft
from gridpress.generate.setter import Setter
from gridpress.generate.setters.islands_chart import Chart, each
from gridpress.generate.symmetry import orbit
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.islands import NumberedIslands

LARGEST = {None: 8, 1: 5, 2: 6, 3: 7, 4: 9, 5: 11}  # island, by stars
SMALL = {1: 2.6, 2: 0.9, 3: 0.4}  # what a setter holds against an island of this size
POOL = 4.0  # the same for a pool, which must be gone in the end
LAND = 0.35  # in favour of each cell of land: crowded islands have fewer ways to lie
HEAT = 0.6
SWEEPS = 6  # tries for each cell in one stirring
REPAIRS = 4  # for each cell of the board
CELLS_PER_NUMBER = 7  # where the numbers are laid out first, for a symmetry


class Islands(Setter):
    spare = False
    pins = 0  # the numbers' cells, if a symmetry fixes them
    homes = 0  # the numbers' cells in the first answer

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.order.grid)

    @cached_property
    def largest(self) -> int:
        return min(LARGEST[self.order.difficulty], max(2, len(self.order.grid.cells) // 4))

    def answer(self, puzzle: Puzzle) -> Solution | None:
        land = self.pins = self._pattern() if self.symmetry != "none" else 0
        for _ in range(3):
            land = self._stirred(land, self.chart.whole)
        if not (firm := self._firmed(land, self.pins)):
            return None
        land, self.homes = firm
        return self._solution(land)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return self._numbers(self._land(draft), self.homes)

    def owns(self, clue: Clue) -> bool:
        return clue.kind == NUMBERS.name

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        chart = self.chart
        before = self._land(draft), chart.of(clue.cells[0] for clue in draft.puzzle.clues)
        for _ in range(30):
            (land, homes), cell = before, chart.bit[self.random.choice(near)]
            if cell & land & ~homes and not self.pins and self.random.random() < 0.6:
                homes = homes & ~chart.area(cell, land) | cell
            else:
                land = self._stirred(land, self._around(cell))
            if (firm := self._firmed(land, homes)) and firm != before:
                varied = Draft(draft.puzzle, self._solution(firm[0]))
                return varied.with_clues(self._numbers(*firm))
        return None

    def accepts(self, draft: Draft) -> bool:
        """Few islands are a lone cell, and they come in several sizes."""
        sizes = Counter(clue.value for clue in draft.puzzle.clues)
        count = sizes.total()
        return sizes[1] <= max(1, count // 4) and len(sizes) >= min(4, (count + 1) // 2)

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

    def _pattern(self) -> int:
        """Symmetric places for the numbers: no two side by side, and the sea in one piece."""
        grid, chart, pins = self.order.grid, self.chart, 0
        for cell in self.random.sample(grid.cells, len(grid.cells)):
            more = pins | chart.of(orbit(cell, grid, self.symmetry))
            apart = all(chart.spread(pin) & more == pin for pin in each(more))
            lonely = not self._around(chart.bit[cell]) & pins
            wanted = pins.bit_count() * CELLS_PER_NUMBER < len(grid.cells)
            if apart and (lonely or (wanted and self.random.random() < 0.1)):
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
        for cell in self.random.choices(cells, k=SWEEPS * len(cells)) if cells else ():
            other, leeway = land ^ cell, -HEAT * log(1 - self.random.random())
            liked = self._dislike(other, cell) < self._dislike(land, cell) + leeway
            if liked and self.chart.joined(self.chart.whole ^ other):
                land = other
        return land

    def _firmed(self, land: int, homes: int) -> tuple[int, int] | None:
        """Land and numbers with no pool, and no island that could simply shift one cell.

        That is the usual cause of a second solution, and far cheaper to find here than by solving.
        """
        chart = self.chart
        for _ in range(REPAIRS * len(chart.bit)):
            faults, placed = chart.pools(land), 0
            for island in () if faults else chart.islands(land):
                loose = chart.loose(island, land)
                # A number holds one loose cell in place.
                placed |= self._any(
                    homes & island if self.pins else loose or homes & island or island
                )
                if faults := loose & ~placed:
                    break
            if not faults:
                return (land, placed) if land else None
            land = self._stirred(land, self._around(self._any(faults)))
        return None

    def _any(self, cells: int) -> int:
        return self.random.choice(list(each(cells)))


SETTERS: dict[str, type[Setter]] = {NumberedIslands.name: Islands}
