"""Galaxies: each is grown from its dot by opposite pairs of cells, and the shapeliest are kept."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import islice

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.centres import CENTRES, dot_at
from gridpress.model.bits import BitGrid, bit_grid, each_bit
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, borders, enclosed
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import once_only

LARGEST = {1: 12, 2: 14, None: 14, 3: 16, 4: 18, 5: 18}  # cells, by difficulty
SHAPES = 22  # grown for each galaxy that is laid
RELAYINGS = 0.7  # for each cell, of the galaxies round some cell
CHANGES = 30  # tried for one variation
LEEWAY = 14  # the appeal that may be given up for difficulty
ROOMY = 64  # cells, from which a fresh draft is a quicker way to three stars than variations
CELLS_PER_SINGLE = 45

Galaxy = int  # its cells, as bits


class GrownGalaxies(Setter):
    kinds = (CENTRES,)
    removable = False
    variations = 150

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 4:
            raise InputError("galaxies need a grid of at least 4x4 cells to make a puzzle")
        if self.symmetry != "none":
            raise InputError("the dots of galaxies cannot be set in a pattern; omit the symmetry")

    @cached_property
    def board(self) -> BitGrid:
        return bit_grid(self.spec.grid)

    def draft(self, puzzle: Puzzle) -> Draft | None:
        galaxies, cells = self._filled([]), puzzle.grid.cells
        for _ in range(round(RELAYINGS * len(cells))):
            again = self._relaid(galaxies, self._poorest(galaxies))
            galaxies = max(again, galaxies, key=self._appeal)
        if self.spec.difficulty == 3:
            galaxies = self._harder(galaxies)
            if len(cells) >= ROOMY and self._solved(galaxies) != (0, True):
                return None
        return self._drafted(puzzle, galaxies)

    def _poorest(self, galaxies: list[Galaxy]) -> Sequence[Cell]:
        """The cells of a galaxy that is likely to be small."""
        return self.board.cells_in(min(self.random.choices(galaxies, k=3), key=int.bit_count))

    def _harder(self, galaxies: list[Galaxy]) -> list[Galaxy]:
        """Changes that keep its looks, until a solver must look far: quicker than a grading."""
        cells, least = self.spec.grid.cells, self._appeal(galaxies) - LEEWAY
        left, far = self._solved(galaxies)
        for _ in range(len(cells)):
            if far and not left and self._looks_well(galaxies):
                break
            again = self._relaid(galaxies, self.board.cells_in(left) or cells)
            fewer = _singles(again) <= max(self._singles_allowed, _singles(galaxies) - 1)
            if (
                fewer
                and self._appeal(again) >= least - left.bit_count()
                and {*again} != {*galaxies}
            ):
                found = self._solved(again)
                if found[0].bit_count() <= left.bit_count():
                    galaxies, (left, far) = again, found
                    least = min(least, self._appeal(again))
        return galaxies

    def _solved(self, galaxies: list[Galaxy]) -> tuple[int, bool]:
        """Cells go to the only galaxy that reaches them, by preference to one beside them.

        Returns the cells that are left, and whether some had to go to a galaxy from afar.
        """
        board, far = self.board, False
        regions = map(board.cells_in, galaxies)
        dots = [sum(map(board.bit, _dot(cells).cells)) for cells in regions]
        owned, reach = dots, [board.cells] * len(dots)
        while left := board.cells - sum(owned):
            free = [reached & (left | own) for reached, own in zip(reach, owned, strict=True)]
            reach = [board.flood(d, f & _turned(f, d)) for d, f in zip(dots, free, strict=True)]
            lone = once_only(reach)[1] & left
            new = [lone & r & board.beside(own) for r, own in zip(reach, owned, strict=True)]
            if not any(new):
                if not lone:
                    break
                new, far = [lone & reached for reached in reach], True
            owned = [o | n | _turned(n, dot) for o, n, dot in zip(owned, new, dots, strict=True)]
        return left, far

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        old = self._galaxies(draft)
        tried = (self._relaid(old, near) for _ in range(CHANGES))
        allowed = max(self._singles_allowed, _singles(old))
        new = (each for each in tried if {*each} != {*old} and _singles(each) <= allowed)
        best = max(islice(new, 2), key=self._appeal, default=None)
        return self._drafted(draft.puzzle, best) if best else draft

    def accepts(self, draft: Draft) -> bool:
        return self._looks_well(self._galaxies(draft))

    def _looks_well(self, galaxies: list[Galaxy]) -> bool:
        cells = sum(_shapely(self.board.width, galaxy) for galaxy in galaxies)
        shapely = 2 * cells >= len(self.spec.grid.cells) - 8
        return shapely and _singles(galaxies) <= self._singles_allowed

    @property
    def _singles_allowed(self) -> int:
        return 1 + len(self.spec.grid.cells) // CELLS_PER_SINGLE

    def _galaxies(self, draft: Draft) -> list[Galaxy]:
        grid = self.spec.grid
        regions = enclosed(grid, [side for side in grid.edges if draft.answer[side]])
        return [sum(map(self.board.bit, cells)) for cells in regions]

    def _drafted(self, puzzle: Puzzle, galaxies: list[Galaxy]) -> Draft:
        regions = [*map(self.board.cells_in, galaxies)]
        dots = tuple(map(_dot, regions))
        walls = borders(puzzle.grid, regions)
        return Draft.of(replace(puzzle, clues=dots), dict.fromkeys(walls, 1))

    def _relaid(self, galaxies: list[Galaxy], near: Sequence[Cell]) -> list[Galaxy]:
        loose = self.board.around(self.board.bit(self.random.choice(near)))
        return self._filled([galaxy for galaxy in galaxies if not galaxy & loose])

    def _filled(self, galaxies: list[Galaxy]) -> list[Galaxy]:
        beside, free = self.board.beside, self.board.cells - sum(galaxies)
        appeal = partial(_appeal, self.board.width)

        def promise(galaxy: Galaxy) -> float:
            left = free ^ galaxy
            stranded = beside(galaxy) & left & ~beside(left)
            return appeal(galaxy) - 8 * stranded.bit_count()

        while free:
            starts = self.random.choices([*each_bit(free)], k=min(SHAPES, 2 * free.bit_count()))
            galaxies.append(max(dict.fromkeys(self._grown(c, free) for c in starts), key=promise))
            free ^= galaxies[-1]
        return galaxies

    def _grown(self, cell: int, free: int) -> Galaxy:
        """The bits of two opposite cells always have the same product."""
        width, luck = self.board.width, self.random.getrandbits(128)  # one draw serves for all
        luck, start = divmod(luck, 9)
        down, across = divmod(start, 3)
        galaxy = cell | cell << across >> 1
        galaxy |= galaxy << down * width >> width
        if galaxy & ~free:
            galaxy = cell
        last = 1 << galaxy.bit_length() - 1
        product = (galaxy & -galaxy) * last
        luck, size = divmod(luck, max(self._largest - 2, 1))
        free &= ~galaxy
        for _ in range((3 + size - galaxy.bit_count()) // 2):
            luck, armed = divmod(luck, 5)
            # Growing from the newest cell makes arms, where growing anywhere would make a blob.
            for tips in (last, galaxy) if armed < 3 else (galaxy,):
                beside, around = (tips << 1 | tips >> 1 | tips << width | tips >> width) & free, []
                while beside:
                    beside ^= (lowest := beside & -beside)
                    if product // lowest & free:
                        around.append(lowest)
                if around:
                    break
            else:
                break
            luck, chosen = divmod(luck, len(around))
            last = around[chosen]
            galaxy |= last | product // last
            free &= ~galaxy
        return galaxy

    @cached_property
    def _largest(self) -> int:
        return min(LARGEST[self.spec.difficulty], len(self.spec.grid.cells) // 3)

    def _appeal(self, galaxies: list[Galaxy]) -> float:
        return sum(map(partial(_appeal, self.board.width), galaxies))


def _shapely(width: int, galaxy: Galaxy) -> int:
    """Its size, unless it is a rectangle: as large as its top sides times its left sides."""
    tops, lefts = galaxy & ~(galaxy << width), galaxy & ~(galaxy << 1)
    size = galaxy.bit_count()
    return size * (tops.bit_count() * lefts.bit_count() != size)


@lru_cache(maxsize=1 << 14)
def _appeal(width: int, galaxy: Galaxy) -> float:
    return _shapely(width, galaxy) / 2 - 3 - 6 * (galaxy.bit_count() == 1)


def _dot(cells: Cells) -> Clue:
    return dot_at((cells[0][0] + cells[-1][0], cells[0][1] + cells[-1][1]))


def _turned(bits: int, dot: int) -> int:
    """The cells opposite these. Those that fall beyond the edge may come in at the far side."""
    backwards = int(f"{bits:b}"[::-1], 2)
    return backwards * (dot & -dot) << dot.bit_length() >> bits.bit_length()


def _singles(galaxies: list[Galaxy]) -> int:
    return [*map(int.bit_count, galaxies)].count(1)


SETTERS = (GrownGalaxies,)
