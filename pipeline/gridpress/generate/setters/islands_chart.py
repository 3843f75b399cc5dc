"""Land and sea as sets of bits, so that thousands of coastlines can be tried in a moment."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import product
from operator import and_, lshift, rshift

from gridpress.model.grid import Cell, Grid


def each(cells: int) -> Iterator[int]:
    """The single cells of a set, in reading order."""
    while cells:
        yield (cell := cells & -cells)
        cells ^= cell


class Chart:
    def __init__(self, grid: Grid, gentle: bool = False) -> None:
        self.gentle = gentle  # whether plain steps are only those of a one-star puzzle
        self.width = grid.cols + 1  # a spare column keeps a row's end from the next one's start
        self.bit = {(r, c): 1 << (r * self.width + c) for r, c in grid.cells}
        self.whole = self.of(grid.cells)

    def of(self, cells: Iterable[Cell]) -> int:
        return sum(self.bit[cell] for cell in cells)

    def cell(self, bit: int) -> Cell:
        return divmod(bit.bit_length() - 1, self.width)

    def spread(self, cells: int) -> int:
        """The cells and their neighbours."""
        width = self.width
        return (cells | cells << 1 | cells >> 1 | cells << width | cells >> width) & self.whole

    def area(self, start: int, within: int) -> int:
        width = self.width
        while True:
            more = (start | start << 1 | start >> 1 | start << width | start >> width) & within
            if more == start:
                return start
            start = more

    def islands(self, land: int, touching: int = -1) -> Iterator[int]:
        while left := land & touching:
            yield (island := self.area(left & -left, land))
            land ^= island

    def joined(self, cells: int) -> bool:
        return self.area(cells & -cells, cells) == cells

    def pools(self, land: int) -> int:
        """The top left cell of each block of two by two that is all sea."""
        sea = self.whole ^ land
        pairs = sea & sea >> 1
        return pairs & pairs >> self.width

    def undecided(self, land: int, homes: int) -> int:
        """The cells that plain steps leave open, given the numbers of this answer.

        It only guides the drawing, at a fraction of the cost of a proof and a grading.
        """
        sizes = {home: self.area(home, land).bit_count() for home in each(homes)}
        dry, wet, before = homes, 0, None
        while (dry, wet) != before:
            before = dry, wet
            dry, wet = self._by_islands(sizes, dry, wet)
            dry, wet = self._by_sea(dry, wet)
            if (dry, wet) == before:
                dry, wet = self._by_narrows(sizes, land, dry, wet)
        return self.whole & ~(dry | wet)

    def _by_islands(self, sizes: dict[int, int], dry: int, wet: int) -> tuple[int, int]:
        """An island takes its only way out, and what no island can reach is sea."""
        numbered, reached = self.area(sum(sizes), dry), 0
        for home, size in sizes.items():
            reach = island = self.area(home, numbered)
            if lacking := size - island.bit_count():
                room = ~wet & ~self.spread(numbered ^ island)
                if (exits := self.spread(island) & room ^ island).bit_count() == 1:
                    dry |= exits
                reach = self._grown(island, room, lacking)
            reached |= reach
        return dry, wet | self.whole & ~reached

    def _by_sea(self, dry: int, wet: int) -> tuple[int, int]:
        """Three cells of sea leave the fourth dry, and a lake takes its only way out."""
        for across, down in product((lshift, rshift), repeat=2):
            dry |= across(wet, 1) & down(wet & across(wet, 1), self.width) & self.whole
        for lake in self.islands(wet):
            exits = self.spread(lake) & ~lake & ~dry
            if exits.bit_count() == 1 and lake != wet:
                wet |= exits
        return dry, wet

    def _by_narrows(self, sizes: dict[int, int], land: int, dry: int, wet: int) -> tuple[int, int]:
        """Cells that an island or the sea cannot do without. The answer says which to try."""
        numbered = self.area(sum(sizes), dry)
        for home, size in sizes.items():
            island = self.area(home, numbered)
            if lacking := size - island.bit_count():
                room = ~wet & ~self.spread(numbered ^ island)
                exits = self.spread(island) & room ^ island
                for cell in each(exits & land):
                    if self._grown(island, room ^ cell, lacking).bit_count() < size:
                        dry |= cell
                if lacking == 1 and not self.gentle:  # its shore, whichever way it ends
                    wet |= reduce(and_, map(self.spread, each(exits))) & ~land
        if self.gentle:
            return dry, wet
        for cell in each(self.spread(wet) & ~wet & ~land):
            if wet & ~self.area(wet & -wet, self.whole ^ (dry | cell)):
                wet |= cell
        for stray in self.islands(dry & ~self.area(numbered, dry)):
            if (exits := self.spread(stray) & ~stray & ~wet).bit_count() == 1:
                dry |= exits
        return dry, wet

    def _grown(self, island: int, room: int, steps: int) -> int:
        for _ in range(steps):
            island = self.spread(island) & room
        return island
