"""The patterns in which clues are kept or removed together."""

from collections.abc import Callable

from gridpress.model.grid import Cell, Cells, Grid

Move = Callable[[Cell, Grid], Cell]


def _half_turn(cell: Cell, grid: Grid) -> Cell:
    return grid.rows - 1 - cell[0], grid.cols - 1 - cell[1]


def _quarter_turn(cell: Cell, grid: Grid) -> Cell:
    return cell[1], grid.rows - 1 - cell[0]


def _mirror(cell: Cell, grid: Grid) -> Cell:
    return cell[0], grid.cols - 1 - cell[1]


def _diagonal(cell: Cell, grid: Grid) -> Cell:
    return cell[1], cell[0]


SYMMETRIES: dict[str, tuple[Move, ...]] = {
    "none": (),
    "half-turn": (_half_turn,),
    "quarter-turn": (_quarter_turn,),
    "mirror": (_mirror,),
    "both-mirrors": (_mirror, _half_turn),
    "diagonal": (_diagonal,),
}
SQUARE_ONLY = ("quarter-turn", "diagonal")


def images(shape: Cells, grid: Grid, symmetry: str) -> list[Cells]:
    """The shape itself first."""
    found = [shape]
    for each in found:
        for move in SYMMETRIES[symmetry]:
            if (image := tuple(sorted(move(cell, grid) for cell in each))) not in found:
                found.append(image)
    return found


def orbit(cell: Cell, grid: Grid, symmetry: str) -> list[Cell]:
    """The cell and its images, in reading order. It serves for margin cells too."""
    return sorted(image for (image,) in images((cell,), grid, symmetry))
