"""The setter for numbered islands. No number can be spared, so all is done by varying."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import product
from math import inf, log
from operator import and_, lshift, rshift

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.model.bits import BitGrid, each_bit
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle, Solution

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


class Coasts(BitGrid):
    """Land and sea as sets of bits, so that thousands of coastlines can be tried in a moment."""

    def __init__(self, grid: Grid, gentle: bool = False) -> None:
        super().__init__(grid.rows, grid.cols)
        self.gentle = gentle  # whether plain steps are only those of a one-star puzzle

    def of(self, cells: Iterable[Cell]) -> int:
        return sum(map(self.bit, cells))

    def spread(self, cells: int) -> int:
        """The cells and their neighbours."""
        return (cells | self.beside(cells)) & self.cells

    def area(self, start: int, within: int) -> int:
        return self.flood(start & within or self.beside(start) & within, within)

    def islands(self, land: int, touching: int = -1) -> Iterator[int]:
        while left := land & touching:
            yield (island := self.area(left & -left, land))
            land ^= island

    def joined(self, cells: int) -> bool:
        return self.area(cells & -cells, cells) == cells

    def pools(self, land: int) -> int:
        """The top left cell of each block of two by two that is all sea."""
        sea = self.cells ^ land
        pairs = sea & sea >> 1
        return pairs & pairs >> self.width

    def undecided(self, land: int, homes: int) -> int:
        """The cells that plain steps leave open, given the numbers of this answer.

        It only guides the drawing, at a fraction of the cost of a proof and a grading.
        """
        sizes = {home: self.area(home, land).bit_count() for home in each_bit(homes)}
        dry, wet, before = homes, 0, None
        while (dry, wet) != before:
            before = dry, wet
            dry, wet = self._by_islands(sizes, dry, wet)
            dry, wet = self._by_sea(dry, wet)
            if (dry, wet) == before:
                dry, wet = self._by_narrows(sizes, land, dry, wet)
        return self.cells & ~(dry | wet)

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
        return dry, wet | self.cells & ~reached

    def _by_sea(self, dry: int, wet: int) -> tuple[int, int]:
        """Three cells of sea leave the fourth dry, and a lake takes its only way out."""
        for across, down in product((lshift, rshift), repeat=2):
            dry |= across(wet, 1) & down(wet & across(wet, 1), self.width) & self.cells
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
                for cell in each_bit(exits & land):
                    if self._grown(island, room ^ cell, lacking).bit_count() < size:
                        dry |= cell
                if lacking == 1 and not self.gentle:  # its shore, whichever way it ends
                    wet |= reduce(and_, map(self.spread, each_bit(exits))) & ~land
        if self.gentle:
            return dry, wet
        for cell in each_bit(self.spread(wet) & ~wet & ~land):
            if wet & ~self.area(wet & -wet, self.cells ^ (dry | cell)):
                wet |= cell
        for stray in self.islands(dry & ~self.area(numbered, dry)):
            if (exits := self.spread(stray) & ~stray & ~wet).bit_count() == 1:
                dry |= exits
        return dry, wet

    def _grown(self, island: int, room: int, steps: int) -> int:
        for _ in range(steps):
            island = self.spread(island) & room
        return island


class Coastlines(Setter):
    kinds = (NUMBERS,)
    removable = False
    no_mask = "its numbers are placed with their islands"
    pins = 0  # the numbers' cells, if a symmetry fixes them
    homes = 0  # the numbers' cells in the first answer

    @cached_property
    def bits(self) -> Coasts:
        return Coasts(self.spec.grid, gentle=self.spec.difficulty == 1)

    @cached_property
    def largest(self) -> int:
        return min(LARGEST[self.spec.difficulty], max(2, len(self.spec.grid.cells) // 4))

    def answer(self, puzzle: Puzzle) -> Solution | None:
        first = next(filter(None, (self._drawn() for _ in range(DRAWINGS))), None)
        if not (eased := first and self._eased(first)):
            return None
        land, self.homes = eased
        return self._solution(land)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return self._numbers(self._land(draft), self.homes)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        bits = self.bits
        before = self._land(draft), bits.of(clue.cells[0] for clue in draft.puzzle.clues)
        blank = bits.undecided(*before).bit_count()
        too_easy = len(near) == len(bits.bits)
        for tried in range(CHANGES):
            after = self._changed(before, bits.bit(self.random.choice(near)), bits.cells)
            if not after or not self._looks_good(after[0]):
                continue
            # A proof and a grading are spent only on a change that seems to lead the right way.
            left, patience = bits.undecided(*after).bit_count(), tried // PATIENCE
            if left > blank - patience if too_easy else left < max(1, blank + patience):
                varied = Draft(draft.puzzle, self._solution(after[0]))
                return varied.with_clues(self._numbers(*after))
        return None

    def accepts(self, draft: Draft) -> bool:
        return self._looks_good(self._land(draft))

    def _looks_good(self, land: int) -> bool:
        """Few islands are a lone cell, and they come in several sizes."""
        sizes = Counter(island.bit_count() for island in self.bits.islands(land))
        count = sizes.total()
        few = sizes[1] <= max(1, count // 4) and sizes[1] + sizes[2] <= max(2, 0.55 * count)
        return few and len(sizes) >= min(5, self.largest - 1, (count + 1) // 2)

    def _land(self, draft: Draft) -> int:
        return self.bits.of(cell for cell in self.spec.grid.cells if not draft.answer[cell])

    def _solution(self, land: int) -> Solution:
        return tuple(int(not land & bit) for bit in self.bits.bits)

    def _numbers(self, land: int, homes: int) -> Iterable[Clue]:
        for home in each_bit(homes):
            size = self.bits.area(home, land).bit_count()
            yield Clue(NUMBERS.name, (self.bits.cell(home),), size)

    def _around(self, cell: int) -> int:
        return self.bits.spread(self.bits.spread(cell))

    def _drawn(self) -> Layout | None:
        land = self.pins = self._pattern() if self.symmetry != "none" else 0
        for _ in range(SWEEPS):
            land = self._stirred(land, self.bits.cells)
        return self._numbered(self._drained(land), self.pins)

    def _pattern(self) -> int:
        """Symmetric places for the numbers: no two side by side, and the sea in one piece."""
        grid, bits, pins = self.spec.grid, self.bits, 0
        for cell in self.random.sample(grid.cells, len(grid.cells)):
            more = pins | bits.of(orbit(cell, grid, self.symmetry))
            apart = all(bits.spread(pin) & more == pin for pin in each_bit(more))
            lonely = not self._around(bits.bit(cell)) & pins
            wanted = (more.bit_count() - 1) * CELLS_PER_NUMBER < len(grid.cells)
            if apart and wanted and (lonely or self.random.random() < 0.3):
                pins = more if bits.joined(bits.cells ^ more) else pins
        return pins

    def _dislike(self, land: int, cell: int) -> float:
        """Of the pools, and of the islands at this cell."""
        total = POOL * self.bits.pools(land).bit_count()
        for island in self.bits.islands(land, self.bits.spread(cell)):
            size = island.bit_count()
            if size > self.largest or (self.pins and (island & self.pins).bit_count() != 1):
                return inf
            total += SMALL.get(size, 0) - LAND * size
        return total

    def _stirred(self, land: int, region: int) -> int:
        """Turn cells between land and sea, mostly for the better. The sea stays in one piece."""
        self.clock.check()
        cells = list(each_bit(region & ~self.pins))
        for cell in self.random.choices(cells, k=2 * len(cells)) if cells else ():
            other, leeway = land ^ cell, self._leeway(HEAT)
            liked = self._dislike(other, cell) < self._dislike(land, cell) + leeway
            if liked and self.bits.joined(self.bits.cells ^ other):
                land = other
        return land

    def _drained(self, land: int) -> int:
        """With no pool left, or no land at all if that cannot be done."""
        for _ in range(REPAIRS * (1 + self.bits.pools(land).bit_count())):
            if not (pools := self.bits.pools(land)):
                return land
            land = self._stirred(land, self._around(self._any(pools)))
        return 0

    def _numbered(self, land: int, homes: int) -> Layout | None:
        """One number to each island, where it stood before if possible."""
        placed = sum(self._any(homes & island or island) for island in self.bits.islands(land))
        return (land, placed) if land else None

    def _changed(self, layout: Layout, cell: int, within: int) -> Layout | None:
        """A number moves to the cell, or the coast around it is redrawn."""
        land, homes = layout
        if cell & land & ~homes and not self.pins and self.random.random() < 0.7:
            return land, homes & ~self.bits.area(cell, land) | cell
        other = self._drained(self._stirred(land, self._around(cell) & within))
        return self._numbered(other, homes) if other != land else None

    def _eased(self, layout: Layout) -> Layout | None:
        """Change it where plain steps get stuck, until they settle enough of the board.

        The search takes it from here: with many solutions, it would seldom find its way to one.
        """
        bits = self.bits
        blank, good = bits.undecided(*layout), self._looks_good(layout[0])
        for _ in range(EASINGS * len(bits.bits)):
            if good and blank.bit_count() <= LEFT_OPEN[self.spec.difficulty]:
                return layout
            within = blank if good else bits.cells
            front = within & self._around(bits.cells ^ within) or within
            if other := self._changed(layout, self._any(front), self._around(within)):
                if (looks := self._looks_good(other[0])) < good:
                    continue
                left = bits.undecided(*other)
                if not good or left.bit_count() <= blank.bit_count() + self._leeway(SETBACK):
                    layout, blank, good = other, left, looks
        return None

    def _leeway(self, heat: float) -> float:
        """How much worse a change may be, this time."""
        return -heat * log(1 - self.random.random())

    def _any(self, cells: int) -> int:
        return self.random.choice(list(each_bit(cells)))


SETTERS = (Coastlines,)
