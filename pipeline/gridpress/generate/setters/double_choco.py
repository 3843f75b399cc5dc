"""Double Choco: the grid is tiled with twin parts, coloured so that they hide among the others."""

from collections.abc import Iterable, Sequence

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.grey_cells import GREY_CELLS
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.division import Division
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle
from gridpress.rules.regions.twin_shapes import turnings

SIZES = 2, 3, 3, 4, 4, 4, 5, 5, 6  # of parts, as often as each is tried; gaps make smaller ones
TRIES = 12  # blocks for one cell, before those beside it are given up
MOST_SINGLES = 0.3  # of the blocks, with parts of one cell
WIDEST = 11  # cells in an area. If both colours have wider ones, blocks are too many to weigh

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
        blocks = self._tiled()
        if not blocks or sum(len(a) == 1 for a, _ in blocks) > 1 + MOST_SINGLES * len(blocks):
            return None
        colourings = (self._grey(blocks, chance) for chance in range(1, 13))
        if not (grey := next(filter(self._broken_up, colourings), None)):
            return None
        clues = [Clue(GREY_CELLS.name, (cell,)) for cell in sorted(grey)]
        clues += [Clue(NUMBERS.name, (cell,), len(a)) for a, b in blocks for cell in a + b]
        borders = Division().dividing(puzzle, (a + b for a, b in blocks))
        return Draft(puzzle, borders).with_clues(clues)

    def _tiled(self) -> list[Twins]:
        grid, blocks = self.spec.grid, dict[Cell, Twins]()
        for _ in range(20 * len(grid.cells)):
            if not (free := [cell for cell in grid.cells if cell not in blocks]):
                return sorted(set(blocks.values()))
            self.random.shuffle(free)
            cell = min(free, key=lambda c: sum(n not in blocks for n in grid.neighbours[c]))
            sizes = [*self.random.choices(SIZES, k=TRIES), 1]
            if block := next(filter(None, (self._grown(cell, n, set(free)) for n in sizes)), None):
                blocks |= dict.fromkeys(block[0] + block[1], block)
            else:
                for other in grid.neighbours[cell]:
                    for each in sum(blocks.get(other, ()), ()):
                        del blocks[each]
        return []

    def _grown(self, cell: Cell, size: int, free: set[Cell]) -> Twins | None:
        """A block that leaves no odd area beside it."""
        grid, part = self.spec.grid, [cell]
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
            if not any(len(area) % 2 for area in grid.areas(free.difference(twin))):
                return tuple(part), twin
        return None

    def _grey(self, blocks: Sequence[Twins], chance: int) -> set[Cell]:
        """Each block takes its colours the way round that matches its neighbours, more or less."""
        beside, tone = self.spec.grid.neighbours, dict[Cell, int]()
        for block in self.random.sample(blocks, len(blocks)) * 2:
            own = block[0] + block[1]
            first, second = (
                sum(tone.get(c, 0) for cell in part for c in beside[cell] if c not in own)
                for part in block
            )
            sign = 1 if first - second > self.random.uniform(-chance, chance) else -1
            tone |= dict.fromkeys(block[0], sign) | dict.fromkeys(block[1], -sign)
        return {cell for cell, sign in tone.items() if sign > 0}

    def _broken_up(self, grey: set[Cell]) -> bool:
        grid = self.spec.grid
        colours = grey, set(grid.cells) - grey
        return any(max(map(len, grid.areas(cells))) <= WIDEST for cells in colours)

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        return super().groups([clue for clue in clues if clue.kind == NUMBERS.name])

    def accepts(self, draft: Draft) -> bool:
        numbers = len(draft.puzzle.of_kind(NUMBERS.name))
        return self.spec.every_clue or 1 < numbers <= 2 + 0.3 * len(self.spec.grid.cells)


SETTERS = (TiledTwins,)
