"""Double Choco: the grid is tiled with twin parts, coloured so that they hide among the others."""

from collections.abc import Iterable, Sequence

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.grey_cells import GREY_CELLS
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.division import Division
from gridpress.model.bits import bit_grid
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle
from gridpress.rules.regions.twin_shapes import turnings

SIZES = 2, 3, 3, 4, 4, 4, 5, 5, 6  # of parts, as often as each is tried; gaps make smaller ones
TRIES = 12  # blocks for one cell, before those beside it are given up
MOST_SINGLES = 0.3  # of the blocks, with parts of one cell
WIDEST = 11  # cells in an area. If both colours have wider ones, blocks are too many to weigh
CHANCE = 4  # sides of the other colour that a part may put up with
SWAPS = 4  # tried for each cell, to break up wide areas

Twins = tuple[tuple[Cell, ...], tuple[Cell, ...]]


class TiledTwins(Setter):
    kinds = (NUMBERS, GREY_CELLS)
    reveals_answer = True
    wants_few_givens = True
    most_stars = 4

    def check(self) -> None:
        if len(self.spec.grid.cells) % 2:
            raise InputError(f"a grid of {self.spec.grid} cells cannot be half grey; it is odd")

    def draft(self, puzzle: Puzzle) -> Draft | None:
        if not (blocks := self._tiled()) or not (grey := self._broken_up(blocks)):
            return None
        clues = [Clue(GREY_CELLS.name, (cell,)) for cell in grey]
        clues += [Clue(NUMBERS.name, (cell,), len(a)) for a, b in blocks for cell in a + b]
        borders = Division().dividing(puzzle, (a + b for a, b in blocks))
        return Draft(puzzle, borders).with_clues(clues)

    def _tiled(self) -> list[Twins]:
        grid, blocks = self.spec.grid, dict[Cell, Twins]()
        for _ in range(20 * len(grid.cells)):
            if not (free := [cell for cell in grid.cells if cell not in blocks]):
                tiling = sorted(set(blocks.values()))
                singles = [first[0] for first, _ in tiling if not first[1:]]
                if len(singles) <= 1 + MOST_SINGLES * len(tiling):
                    return tiling
                self._clear(blocks, grid.touching[self.random.choice(singles)])
                continue
            self.random.shuffle(free)
            cell = min(free, key=lambda c: sum(n not in blocks for n in grid.neighbours[c]))
            sizes = [*self.random.choices(SIZES, k=TRIES), 1]
            if block := next(filter(None, (self._grown(cell, n, set(free)) for n in sizes)), None):
                blocks |= dict.fromkeys(block[0] + block[1], block)
            else:
                self._clear(blocks, grid.neighbours[cell])
        return []

    @staticmethod
    def _clear(blocks: dict[Cell, Twins], cells: Iterable[Cell]) -> None:
        for cell in cells:
            for each in sum(blocks.get(cell, ()), ()):
                del blocks[each]

    def _grown(self, cell: Cell, size: int, free: set[Cell]) -> Twins | None:
        """A block that leaves no odd area beside it."""
        grid, board, part = self.spec.grid, bit_grid(self.spec.grid), [cell]
        while True:
            free.remove(part[-1])
            around = [other for each in part for other in grid.neighbours[each] if other in free]
            if not around:
                return None
            if len(part) == size:
                break
            part.append(self.random.choice(around))
        placed = (
            tuple((r + row - top, c + col - left) for r, c in shape)
            for shape in dict.fromkeys(turnings(part))
            for top, left in shape
            for row, col in around
        )
        twins = [twin for twin in placed if free.issuperset(twin)]
        for twin in self.random.sample(twins, min(len(twins), 4)):
            left = sum(map(board.bit, free.difference(twin)))
            if not any(area.bit_count() % 2 for area in board.areas(left)):
                return tuple(part), twin
        return None

    def _grey(self, blocks: Sequence[Twins]) -> set[Cell]:
        """Each block takes its colours the way round that matches its neighbours, more or less."""
        beside, tone = self.spec.grid.neighbours, dict[Cell, int]()
        for block in self.random.sample(blocks, len(blocks)) * 2:
            own = block[0] + block[1]
            first, second = (
                sum(tone.get(c, 0) for cell in part for c in beside[cell] if c not in own)
                for part in block
            )
            sign = 1 if first - second > self.random.uniform(-CHANCE, CHANCE) else -1
            tone |= dict.fromkeys(block[0], sign) | dict.fromkeys(block[1], -sign)
        return {cell for cell, sign in tone.items() if sign > 0}

    def _broken_up(self, blocks: Sequence[Twins]) -> Cells:
        """The grey cells, once blocks have swapped colours until one colour has no wide area."""
        grid, board = self.spec.grid, bit_grid(self.spec.grid)
        swaps = [sum(map(board.bit, first + second)) for first, second in blocks]

        def excess(cells: int) -> int:
            return sum(max(0, area.bit_count() - WIDEST) for area in board.areas(cells))

        broken = sum(map(board.bit, self._grey(blocks)))
        over = excess(broken)
        for _ in range(SWAPS * len(grid.cells)):
            if not over:
                return board.cells_in(broken ^ self.random.choice((0, board.cells)))
            swapped = broken ^ self.random.choice(swaps)
            if (now := excess(swapped)) <= over + self.random.expovariate(1):
                broken, over = swapped, now
        return ()

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        return super().groups([clue for clue in clues if clue.kind == NUMBERS.name])

    def accepts(self, draft: Draft) -> bool:
        numbers = len(draft.puzzle.of_kind(NUMBERS.name))
        return self.spec.every_clue or 1 < numbers <= 2 + 0.3 * len(self.spec.grid.cells)


SETTERS = (TiledTwins,)
