"""Regions with heavy borders: a sudoku's boxes. Each region is one clue."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import isqrt

from gridpress.kinds.walls import wall_mark, walls_in
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells, Grid, borders, enclosed
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark


@lru_cache(maxsize=32)
def boxes(side: int) -> tuple[Cells, ...]:
    """The squarest boxes that are no taller than wide. A prime side has none."""
    tall = max(n for n in range(1, isqrt(side) + 1) if side % n == 0)
    wide = side // tall
    if tall == 1:
        return ()
    return tuple(
        tuple((top + r, left + c) for r in range(tall) for c in range(wide))
        for top in range(0, side, tall)
        for left in range(0, side, wide)
    )


class Regions(ClueKind):
    name = "region"
    key = "regions"
    disjoint = True

    def usual(self, grid: Grid) -> tuple[Clue, ...]:
        return tuple(Clue(self.name, box) for box in boxes(min(grid.rows, grid.cols)))

    def usual_in(self, puzzle: Puzzle) -> tuple[Clue, ...]:
        if not (overlap := puzzle.overlap):
            return self.usual(puzzle.grid)
        every = {overlap.placed(box, at) for at in overlap.corners for box in boxes(overlap.side)}
        return tuple(Clue(self.name, box) for box in sorted(every))

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if not clue.cells:
            raise InputError("a region has no cells")
        if clue.value is not None or clue.origin:
            raise InputError(f"the {self.name} at {clue.place} takes only its cells")
        cells = tuple(sorted(clue.cells))
        return clue if cells == clue.cells else replace(clue, cells=cells)

    def doubt(self, clue: Clue) -> str | None:
        if clue.cells[1:]:
            return None
        return (
            f"the region at {clue.place}, which has one cell and so binds nothing; mend it, or "
            f"keep it as a picture with read-as {self.key}@{clue.place}=decoration"
        )

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return map(wall_mark, borders(puzzle.grid, [clue.cells for clue in clues]))

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        walls = walls_in(marks, grid)
        areas = enclosed(grid, (side for sides in walls.values() for side in sides))
        # An area with more cells than there are digits is what the regions left over.
        regions = [area for area in areas if len(area) <= max(grid.rows, grid.cols)]
        between = set(borders(grid, regions))
        claimed = tuple(mark for mark, sides in walls.items() if between.issuperset(sides))
        if claimed:
            yield Found(tuple(Clue(self.name, region) for region in regions), claimed)


REGIONS = Regions()
