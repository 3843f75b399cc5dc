"""Galaxies: each is grown from its dot by opposite pairs of cells, and the shapeliest are kept."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.centres import CENTRES, dot_at, opposite
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, borders, enclosed
from gridpress.model.puzzle import Puzzle

LARGEST = {1: 12, 2: 14, None: 14, 3: 16, 4: 18, 5: 18}  # cells, by difficulty
SHAPES = 14  # grown for each galaxy that is laid
RELAYINGS = 3  # for each cell, of the galaxies round some cell
CHANGES = 30  # tried for one variation
CELLS_PER_SINGLE = 45


class GrownGalaxies(Setter):
    kinds = (CENTRES,)
    removable = False
    variations = 150

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 4:
            raise InputError("galaxies need a grid of at least 4x4 cells to make a puzzle")
        if self.symmetry != "none":
            raise InputError("the dots of galaxies cannot be set in a pattern; omit the symmetry")

    def draft(self, puzzle: Puzzle) -> Draft | None:
        galaxies = self._filled([])
        for _ in self.clock.during(range(RELAYINGS * len(puzzle.grid.cells))):
            singles = [cells[0] for cells in galaxies if not cells[1:]]
            again = self._relaid(galaxies, self.random.choice((singles, ())) or puzzle.grid.cells)
            galaxies = max(again, galaxies, key=_appeal)
        return self._drafted(puzzle, galaxies)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        grid = self.spec.grid
        old = enclosed(grid, [side for side in grid.edges if draft.answer[side]])
        tried = (self._relaid(old, near) for _ in range(CHANGES))
        allowed = max(self._singles_allowed, _singles(old))
        new = (each for each in tried if {*each} != {*old} and _singles(each) <= allowed)
        best = max(islice(new, 2), key=_appeal, default=None)
        return self._drafted(draft.puzzle, best) if best else draft

    def accepts(self, draft: Draft) -> bool:
        grid = self.spec.grid
        galaxies = enclosed(grid, [side for side in grid.edges if draft.answer[side]])
        shapely = sum(len(cells) for cells in galaxies if not _is_rectangle(cells))
        return _singles(galaxies) <= self._singles_allowed and 2 * shapely >= len(grid.cells) - 8

    @property
    def _singles_allowed(self) -> int:
        return 1 + len(self.spec.grid.cells) // CELLS_PER_SINGLE

    def _drafted(self, puzzle: Puzzle, galaxies: list[Cells]) -> Draft:
        dots = tuple(dot_at((g[0][0] + g[-1][0], g[0][1] + g[-1][1])) for g in galaxies)
        walls = borders(puzzle.grid, galaxies)
        return Draft.of(replace(puzzle, clues=dots), dict.fromkeys(walls, 1))

    def _relaid(self, galaxies: list[Cells], near: Sequence[Cell]) -> list[Cells]:
        cell = self.random.choice(near)
        loose = {cell, *self.spec.grid.touching[cell]}
        return self._filled([cells for cells in galaxies if loose.isdisjoint(cells)])

    def _filled(self, galaxies: list[Cells]) -> list[Cells]:
        neighbours = self.spec.grid.neighbours
        free = set(self.spec.grid.cells).difference(*galaxies)

        def promise(cells: Cells) -> float:
            around = {other for cell in cells for other in neighbours[cell]} & free - {*cells}
            left = free.difference(cells)
            return _appeal([cells]) - 8 * sum(left.isdisjoint(neighbours[c]) for c in around)

        while free:
            starts = self.random.choices(sorted(free), k=min(SHAPES, 2 * len(free)))
            galaxies.append(max((self._grown(cell, free) for cell in starts), key=promise))
            free.difference_update(galaxies[-1])
        return galaxies

    def _grown(self, cell: Cell, free: set[Cell]) -> Cells:
        neighbours, pick = self.spec.grid.neighbours, self.random.randint
        dot: Clue = dot_at((2 * cell[0] + pick(-1, 1), 2 * cell[1] + pick(-1, 1)))
        if not free.issuperset(dot.cells):
            dot = dot_at((2 * cell[0], 2 * cell[1]))
        cells = list(dot.cells)
        size = pick(3, min(LARGEST[self.spec.difficulty], len(neighbours) // 3))
        while len(cells) + 2 <= size:
            # Growing from the newest cells makes arms, where growing anywhere would make a blob.
            tips = cells[-1:] if self.random.random() < 0.6 else cells
            for some in tips, cells:
                around = [c for tip in some for c in neighbours[tip] if c not in cells]
                if around := [c for c in around if c in free and opposite(c, dot) in free]:
                    break
            else:
                break
            cells += (new := self.random.choice(around)), opposite(new, dot)
        return tuple(sorted(cells))


def _is_rectangle(cells: Cells) -> bool:
    rows, cols = map(set, zip(*cells, strict=True))
    return len(rows) * len(cols) == len(cells)


def _singles(galaxies: list[Cells]) -> int:
    return sum(len(cells) == 1 for cells in galaxies)


def _appeal(galaxies: list[Cells]) -> float:
    shapely = sum(len(cells) for cells in galaxies if not _is_rectangle(cells))
    return shapely / 2 - 3 * len(galaxies) - 6 * _singles(galaxies)


SETTERS = (GrownGalaxies,)
