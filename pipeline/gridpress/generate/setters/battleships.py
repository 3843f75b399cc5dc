"""Battleships: the fleet is laid at random. Every count stays, and few cells are shown."""

from collections.abc import Iterable

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.kinds.clues.ships import FLEET, SHIP_PARTS, Fleet, part_at
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.ships.fleet import places_for

TRIES = 200  # at laying the whole fleet
WATER_SHOWN = 0.2  # of the water that no 0 gives away, before any is taken out


def fleet_for(grid: Grid) -> Fleet:
    cells = len(grid.cells)
    if 49 <= cells < 64:  # the usual fleets are too few or too many here
        return Fleet.of((4, 3, 2, 2, 1, 1, 1))
    return Fleet.usual(3 if cells < 49 else 4 if cells < 121 else 5)


class HiddenFleet(Setter):
    kinds = (SHIP_PARTS,)
    reveals_answer = True
    wants_few_givens = True

    def check(self) -> None:
        grid = self.spec.grid
        if not 6 <= min(grid.rows, grid.cols) <= max(grid.rows, grid.cols) <= 15:
            raise InputError(f"a fleet is hidden in grids of 6 to 15 cells a side, not {grid}")

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        return [Clue(FLEET.name, (), fleet_for(puzzle.grid))]

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return next(filter(None, (self._laid(puzzle.grid) for _ in range(TRIES))), None)

    def _laid(self, grid: Grid) -> Solution | None:
        ships, near = set[Cell](), set[Cell]()
        for length in fleet_for(grid).lengths:
            if not (free := [each for each in places_for(length, grid) if near.isdisjoint(each)]):
                return None
            ships.update(ship := self.random.choice(free))
            near.update(ship, *(grid.touching[cell] for cell in ship))
        return tuple(int(cell in ships) for cell in grid.cells)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        grid = self.spec.grid
        ships = {cell for cell in grid.cells if draft.answer[cell]}
        for index, line in enumerate(grid.col_cells + grid.row_cells):
            yield LINE_COUNTS.at(index, len(ships.intersection(line)), grid)
        rows, cols = map(set, zip(*ships, strict=True))
        for cell in grid.cells:
            doubtful = cell[0] in rows and cell[1] in cols
            if cell in ships or (doubtful and self.random.random() < WATER_SHOWN):
                yield Clue(SHIP_PARTS.name, (cell,), part_at(cell, ships))

    def accepts(self, draft: Draft) -> bool:
        shown = len(draft.puzzle.of_kind(SHIP_PARTS.name))
        return self.spec.every_clue or shown <= 1 + len(fleet_for(self.spec.grid).lengths) * 0.6


SETTERS = (HiddenFleet,)
