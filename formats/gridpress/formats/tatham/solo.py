"""Solo, which is Sudoku: the givens, a jigsaw's walls, and a killer's walls and sums.

Its size is that of one box, height first. A jigsaw has only the grid's side, and `j`.
"""

from collections.abc import Sequence
from dataclasses import replace

from gridpress.formats.codecs import adding
from gridpress.formats.tatham.games import CellGame, Parameters, split
from gridpress.formats.tatham.spellings import NUMBERS, read_walls, write_walls
from gridpress.kinds.clues.regions import REGIONS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells, Grid, borders, cell_name, enclosed
from gridpress.model.puzzle import Puzzle

_DIAGONALS = ("rising-diagonal", "falling-diagonal")
_CAGE, _KILLER = "cage", "killer"
_LARGEST_KILLER = 9


class Solo(CellGame):
    def grid(self, parameters: Parameters) -> Grid:
        tall, wide = _box(parameters)
        return Grid.of(tall * wide, tall * wide)

    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        grid, (tall, wide), flags = puzzle.grid, _box(parameters), parameters["flags"]
        jigsaw, killer = wide == 1, "k" in flags
        givens, *rest = split(description, ",", 1 + jigsaw + 2 * killer, "parts between commas")
        puzzle = super().read(parameters, givens, puzzle)
        regions = enclosed(grid, read_walls(rest[0], grid)) if jigsaw else _boxes(tall, wide)
        for cells in regions:
            if len(cells) != grid.rows:
                place = cell_name(cells[0])
                raise InputError(f"the region at {place} has {len(cells)} cells, not {grid.rows}")
        puzzle = adding(puzzle, (Clue(REGIONS.name, cells) for cells in regions))
        if killer:
            puzzle = adding(puzzle, _cages(rest[-2], rest[-1], grid))
        return replace(puzzle, rules=_DIAGONALS if "x" in flags else ())

    def write_parameters(self, puzzle: Puzzle) -> str:
        diagonals = "x" if set(_DIAGONALS) <= set(puzzle.rules) else ""
        killer = "k" if puzzle.read_by(_KILLER) else ""
        return (_box_size(puzzle) or f"{puzzle.grid.rows}j") + diagonals + killer

    def write(self, puzzle: Puzzle) -> str:
        grid, parts = puzzle.grid, [super().write(puzzle)]
        if not _box_size(puzzle):
            regions = puzzle.of_kind(REGIONS.name)
            parts.append(_walls(regions, grid, "regions", grid.rows))
        if cages := puzzle.read_by(_KILLER):
            if grid.rows > _LARGEST_KILLER:
                raise InputError(f"cages on a grid of over {_LARGEST_KILLER} cells a side")
            parts.append(_walls(cages, grid, "cages", 2))
            parts.append(NUMBERS.write({cage.cells[0]: cage.value for cage in cages}, grid.cells))
        return ",".join(parts)


def _box(parameters: Parameters) -> tuple[int, int]:
    """A box's height and width. A width of 1 means a jigsaw."""
    first, second = int(parameters["width"]), parameters["height"]
    if "j" in parameters["flags"]:
        return first * int(second or 1), 1
    return first, int(second or first)


def _boxes(tall: int, wide: int) -> list[Cells]:
    return [
        tuple((top + row, left + col) for row in range(tall) for col in range(wide))
        for top in range(0, tall * wide, tall)
        for left in range(0, tall * wide, wide)
    ]


def _box_size(puzzle: Puzzle) -> str | None:
    side, regions = puzzle.grid.rows, {clue.cells for clue in puzzle.of_kind(REGIONS.name)}
    shapes = ((tall, side // tall) for tall in range(2, side) if side % tall == 0)
    return next(
        (f"{tall}x{wide}" for tall, wide in shapes if {*_boxes(tall, wide)} == regions), None
    )


def _cages(walls: str, numbers: str, grid: Grid) -> list[Clue]:
    sums, cages = NUMBERS.read(numbers, grid.cells), []
    for cells in enclosed(grid, read_walls(walls, grid)):
        if len(own := [sums[cell] for cell in cells if cell in sums]) != 1:
            raise InputError(f"the cage at {cell_name(cells[0])} has {len(own)} sums, not one")
        cages.append(Clue(_CAGE, cells, own[0]))
    return cages


def _walls(clues: Sequence[Clue], grid: Grid, what: str, least: int) -> str:
    areas = sorted(clue.cells for clue in clues)
    walls = set(borders(grid, areas))
    if enclosed(grid, walls) != areas:
        raise InputError(f"{what} unless they fill the grid once, each in one piece")
    for cells in areas:
        if not least <= len(cells) <= grid.rows:
            raise InputError(f"{what} of size {len(cells)} (at {cell_name(cells[0])})")
    return write_walls(walls, grid)


SOLO = Solo("given", NUMBERS, "(?P<flags>(?:[jxka]|r[24]|md?[248]|d[tbiaeu])*)")
