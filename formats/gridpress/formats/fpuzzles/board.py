"""The `grid` of cell objects, in both directions: givens, regions, candidates and fills."""

from collections.abc import Iterable
from math import isqrt

from gridpress.formats.fpuzzles.constraints import clue_of
from gridpress.formats.fpuzzles.fields import number, value_of
from gridpress.formats.fpuzzles.table import CANDIDATES
from gridpress.formats.sudoku_sites.colours import colour_of
from gridpress.formats.sudoku_sites.data import Gathered, Item, absent, inside, items, listed, shown
from gridpress.kinds.clues.numbers import GIVENS, number_text
from gridpress.kinds.clues.regions import REGIONS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid, cell_name
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import LIGHT, WHITE, Fill

Board = dict[Cell, Item]

_READ = ("value", "given", "region", "givenPencilMarks", "c", "cArray")
_SOLVERS_NOTES = ("centerPencilMarks", "cornerPencilMarks", "highlight", "highlightArray")


def board_of(data: Item) -> tuple[Grid, Board]:
    with inside("grid"):
        rows = [items(row) for row in listed(data.get("grid"))]
    if not rows:
        raise InputError("this f-puzzles data has no 'grid'")
    with inside("size"):
        side = number(data.get("size", len(rows)))
    if {len(rows), *map(len, rows)} != {side}:
        raise InputError(f"'size' is {side}, but 'grid' is not {side} rows of {side} cells")
    grid = Grid.of(side, side)
    return grid, {(row, col): rows[row][col] for row, col in grid.cells}


def usual_region(cell: Cell, side: int) -> int:
    """The box of a cell that names no region. Where the side is prime, that is its row."""
    tall = max(n for n in range(1, isqrt(side) + 1) if side % n == 0)
    return cell[0] // tall * tall + cell[1] // (side // tall)


def read_regions(board: Board, found: Gathered) -> None:
    side = found.grid.rows
    regions: dict[int, list[Cell]] = {}
    for cell, item in board.items():
        if (index := item.get("region", usual_region(cell, side))) is not None:
            with inside("region"):
                regions.setdefault(number(index), []).append(cell)
    for cells in regions.values():
        region = Clue(REGIONS.name, tuple(cells))
        found.clues.append(region)
        if len(cells) > side:  # setters do this only to hide the borders
            found.unknown.append(f"the region at {region.place}, with more cells than digits")


def read_cells(board: Board, digits: range, found: Gathered) -> None:
    for cell, item in board.items():
        value, given = value_of(item.get("value")), item.get("given") is True
        if value is not None and value not in digits:
            found.unknown.append(
                f"the {shown(value)} at {cell_name(cell)}, "
                f"which is not a digit from {digits[0]} to {digits[-1]}"
            )
            if given:
                found.marks.append(number_text(cell, value, bold=True))
        elif value is not None and given:
            found.clues.append(Clue(GIVENS.name, (cell,), value))
        with inside("givenPencilMarks"):
            if marks := tuple(map(number, listed(item.get("givenPencilMarks")))):
                found.clues.append(clue_of(CANDIDATES, Clue("", (cell,), marks)))
        _read_fill(cell, item, found)
        found.unknown += [
            f"the cell field {shown(field)}"
            for field, held in item.items()
            if field not in (*_READ, *_SOLVERS_NOTES) and not absent(held)
        ]


def _read_fill(cell: Cell, item: Item, found: Gathered) -> None:
    with inside("cArray"):
        names = [item.get("c"), *listed(item.get("cArray"))]
    colours = dict.fromkeys(colour_of(name, LIGHT) for name in names if not absent(name))
    seen = [colour for colour in colours if colour and colour != WHITE]
    found.marks += [Fill(cells=(cell,), colour=colour) for colour in seen[:1]]
    if seen[1:]:
        found.remarks.append("of several colours in one cell, only the first is drawn")


def written(puzzle: Puzzle, fills: Iterable[Fill]) -> list[list[Item]]:
    grid = puzzle.grid
    board: Board = {cell: {} for cell in grid.cells}
    for clue in puzzle.of_kind(GIVENS.name):
        board[clue.cells[0]] |= {"value": clue.value, "given": True}
    for clue in puzzle.read_by(CANDIDATES):
        board[clue.cells[0]]["givenPencilMarks"] = clue.value
    regions = enumerate(puzzle.of_kind(REGIONS.name))
    owner = {cell: index for index, region in regions for cell in region.cells}
    for cell, item in board.items():
        if owner.get(cell) != usual_region(cell, grid.rows):
            item["region"] = owner.get(cell)
    for fill in fills:
        for cell in board.keys() & fill.cells:
            board[cell]["c"] = fill.colour.upper()
    return [[board[cell] for cell in row] for row in grid.row_cells]
