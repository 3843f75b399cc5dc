"""Sets of cells as the bits of an integer, so that a whole area takes a step at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress
from operator import itemgetter

from gridpress.model.grid import Cell, Cells, Grid


@cache
def _marking(value: int, no_and_yes: bytes) -> bytes:
    return bytes(no_and_yes[each == value] for each in range(256))


def flags(values: Sequence[int], value: int) -> bytes:
    """For each of the values, whether it is this one."""
    return bytes(values).translate(_marking(value, b"\0\1"))


def bits_where(bits: Iterable[int], values: Sequence[int], value: int) -> int:
    """The union of those bits that stand beside this value."""
    return sum(compress(bits, flags(values, value)))


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


class BitGrid:
    """A frame of spare bits runs round the cells, so that no step wraps round to the next row."""

    def __init__(self, rows: int, cols: int) -> None:
        self.width = width = cols + 1
        starts = range(0, rows * cols + 1, cols)  # with an empty row, as one alone gives no tuple
        self._rows = itemgetter(*[slice(first, first + cols) for first in starts])
        self.gaps = lru_cache(maxsize=4096)(self._gaps)
        self.cells = self.where(bytes(rows * cols), 0)
        self.bits = [*each_bit(self.cells)]  # in reading order
        self.frame = (1 << (rows + 2) * width + 1) - 1 - self.cells

    def bit(self, cell: Cell) -> int:
        return 2 << (cell[0] + 1) * self.width + cell[1]

    def cell(self, bit: int) -> Cell:
        return divmod(bit.bit_length() - self.width - 2, self.width)

    def cells_in(self, bits: int) -> Cells:
        return tuple(map(self.cell, each_bit(bits)))

    def places(self, bits: int) -> Iterator[int]:
        """The cells, by their numbers in reading order."""
        for bit in each_bit(bits):
            at = bit.bit_length() - self.width - 2
            yield at - at // self.width

    def where(self, values: Sequence[int], value: int) -> int:
        """The cells that have this value. There is one value for each, in reading order."""
        digits = bytes(values).translate(_marking(value, b"01"))
        return int(b"0".join(self._rows(digits))[::-1], 2) << self.width + 1

    def beside(self, bits: int) -> int:
        return bits << 1 | bits >> 1 | bits << self.width | bits >> self.width

    def around(self, bits: int) -> int:
        """These, and all that touch them."""
        bits |= bits << 1 | bits >> 1
        return bits | bits << self.width | bits >> self.width

    def flood(self, reached: int, within: int) -> int:
        """All that is joined side to side with the cells reached, which must lie within."""
        width, before = self.width, 0
        while reached != before:
            before = reached
            # The carry of an addition runs along a row to its end.
            reached |= within & (within + reached ^ within)
            reached |= within & (reached >> 1 | reached << width | reached >> width)
        return reached

    def areas(self, bits: int) -> Iterator[int]:
        while bits:
            yield (area := self.flood(bits & -bits, bits))
            bits ^= area

    def _gaps(self, wall: int) -> int:
        """The cells that would close a ring of this wall, whose cells touch in one group."""
        width, free = self.width, ~wall
        north, east, south, west = free << width, free >> 1, free >> width, free << 1
        # Going round a cell, each stretch that is free of the wall has one last side.
        a, b = north & ~(east & north >> 1), east & ~(south & south >> 1)
        c, d = south & ~(west & south << 1), west & ~(north & north << 1)
        return self.cells & free & (a & b | c & d | (a | b) & (c | d))


def bit_grid(grid: Grid) -> BitGrid:
    return _bit_grid(grid.rows, grid.cols)


_bit_grid = cache(BitGrid)
