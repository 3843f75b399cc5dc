"""Double Choco: the grid is tiled with twin parts, coloured so that they hide among the others."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from gridpress.generate.judging import doubtful_cells
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.grey_cells import GREY_CELLS
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.division import Division
from gridpress.model.bits import BitGrid, bit_grid, each_bit
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.rules.regions.twin_shapes import turnings

SIZES = 2, 3, 3, 4, 4, 4, 5, 5, 6  # of parts, as often as each is tried; gaps make smaller ones
TRIES = 12  # blocks for one cell, before those beside it are given up
MENDINGS = 12
MOST_SINGLES = 0.3  # of the blocks, with parts of one cell
WIDEST = 8  # cells in an area. If both colours have wider ones, blocks are too many to weigh
WIDEST_IF_LARGE = 11  # on more than 10x10 cells, where a tiling is harder to finish

Twins = tuple[int, int]
"""Two parts, as bits. The first has the colour that is kept in small areas."""


class TiledTwins(Setter):
    kinds = (NUMBERS, GREY_CELLS)
    reveals_answer = True
    wants_few_givens = True
    most_stars = 4

    def check(self) -> None:
        if len(self.spec.grid.cells) % 2:
            raise InputError(f"a grid of {self.spec.grid} cells cannot be half grey; it is odd")

    @cached_property
    def board(self) -> BitGrid:
        return bit_grid(self.spec.grid)

    def draft(self, puzzle: Puzzle) -> Draft | None:
        """Where even all the numbers leave a doubt, the blocks are laid again."""
        tiling: list[Twins] = []
        for _ in range(MENDINGS):
            if not (tiling := self._tiled(tiling)):
                break
            if not (doubtful := doubtful_cells(draft := self._drafted(puzzle, tiling), self.clock)):
                return draft
            loose = sum(map(self.board.bit, set(doubtful)))
            tiling = [block for block in tiling if not sum(block) & loose]
        return None

    def _drafted(self, puzzle: Puzzle, tiling: list[Twins]) -> Draft:
        blocks = [(self.board.cells_in(a), self.board.cells_in(b)) for a, b in tiling]
        grey = self.random.randrange(2)
        clues = [Clue(GREY_CELLS.name, (cell,)) for block in blocks for cell in block[grey]]
        clues += [Clue(NUMBERS.name, (cell,), len(a)) for a, b in blocks for cell in a + b]
        borders = Division().dividing(puzzle, (a + b for a, b in blocks))
        return Draft(puzzle, borders).with_clues(clues)

    def _tiled(self, blocks: list[Twins]) -> list[Twins]:
        board = self.board
        for _ in range(20 * len(self.spec.grid.cells)):
            if free := board.cells - sum(map(sum, blocks)):
                cells = self.random.sample([*each_bit(free)], free.bit_count())
                cell = min(cells, key=lambda each: (board.beside(each) & free).bit_count())
                narrow = sum(first for first, _ in blocks)
                sizes = [*self.random.choices(SIZES, k=TRIES), 1]
                tried = (self._grown(cell, size, free, narrow) for size in sizes)
                if block := next(filter(None, tried), None):
                    blocks.append(block)
                    continue
            else:
                singles = [first for first, _ in blocks if first.bit_count() == 1]
                if len(singles) <= 1 + MOST_SINGLES * len(blocks):
                    return blocks
                cell = self.random.choice(singles)
            blocks = [block for block in blocks if not sum(block) & board.around(cell)]
        return []

    def _grown(self, part: int, size: int, free: int, narrow: int) -> Twins | None:
        """A block that leaves no odd area beside it, and makes no `narrow` area too wide."""
        board = self.board
        widest = WIDEST if len(board.bits) <= 100 else WIDEST_IF_LARGE
        while True:
            free &= ~part
            if not (around := [*each_bit(board.beside(part) & free)]):
                return None
            if part.bit_count() == size:
                break
            part |= self.random.choice(around)
        placed = (
            shape * to // own
            for shape in _turnings(board, part)
            for own in each_bit(shape)
            for to in around
        )
        twins = [twin for twin in placed if (twin & free).bit_count() == size]
        for twin in self.random.sample(twins, min(len(twins), 4)):
            if not any(area.bit_count() % 2 for area in board.areas(free ^ twin)):
                for first, second in self.random.sample([(part, twin), (twin, part)], 2):
                    if board.flood(first, narrow | first).bit_count() <= widest:
                        return first, second
        return None

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        return super().groups([clue for clue in clues if clue.kind == NUMBERS.name])

    def accepts(self, draft: Draft) -> bool:
        numbers = len(draft.puzzle.of_kind(NUMBERS.name))
        return self.spec.every_clue or 1 < numbers <= 2 + 0.3 * len(self.spec.grid.cells)


@lru_cache(maxsize=1 << 12)
def _turnings(board: BitGrid, part: int) -> list[int]:
    """Each as bits, anywhere. None is wider than the grid, or it would wrap round."""
    return [
        sum(1 << row * board.width + col for row, col in shape)
        for shape in dict.fromkeys(turnings(board.cells_in(part)))
        if len({col for _, col in shape}) < board.width
    ]


SETTERS = (TiledTwins,)
