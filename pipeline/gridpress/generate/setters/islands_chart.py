"""Land and sea as sets of bits, so that thousands of coastlines can be tried in a moment."""

from collections.abc import Iterable, Iterator

from gridpress.model.grid import Cell, Grid


def each(cells: int) -> Iterator[int]:
    """The single cells of a set, in reading order."""
    while cells:
        yield (cell := cells & -cells)
        cells ^= cell


class Chart:
    def __init__(self, grid: Grid) -> None:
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

    def loose(self, island: int, land: int) -> int:
        """The cells that the island could give up for another, with every rule still kept."""
        if island.bit_count() == 1:
            return 0
        room = self.spread(island) & ~island & ~self.spread(land ^ island)
        found = 0
        for lost in each(island):
            for won in each(room):
                moved = land ^ lost ^ won
                if self.pools(moved) or not self.joined(island ^ lost ^ won):
                    continue
                if self.joined(self.whole ^ moved):
                    found |= lost
                    break
        return found
