"""Dots in a grid of half cells: between each two cells there is a place for the side they share."""

from collections.abc import Iterator, Mapping, Sequence

from gridpress.formats.layouts import GridLayout, LaidOut, TypedRow
from gridpress.formats.tokens import GRID
from gridpress.kinds.clues.centres import CENTRES, dot_at, point_of
from gridpress.kinds.clues.holes import HOLES
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle

_COLOURS = dict.fromkeys("ow○1", "white") | dict.fromkeys("*b●2", "black")
_BLANKS = ".-_·+"
_WHY = "with a place for each cell and for each side between two cells"


def clues_in(text: str, row: int, width: int) -> Iterator[Clue]:
    """Those of one row of half cells."""
    if len(marks := "".join(text.replace(",", " ").lower().split())) != width:
        raise InputError(f"this row has {len(marks)} places, but should have {width}")
    for col, mark in enumerate(marks):
        if mark in _COLOURS:
            yield dot_at((row, col), _COLOURS[mark])
        elif mark == "x" and not (row % 2 or col % 2):
            yield Clue(HOLES.name, ((row // 2, col // 2),))
        elif mark not in _BLANKS:
            raise InputError(
                f"'{mark}' cannot stand at place {col + 1} of this row; write o for a white dot, "
                "* for a black one, x in a cell that is a hole, or ."
            )


def rows_of(puzzle: Puzzle, white: str, black: str, hole: str) -> list[list[str]]:
    grid = puzzle.grid
    marks = {point_of(clue): hole for clue in puzzle.of_kind(HOLES.name)}
    for dot in puzzle.of_kind(CENTRES.name):
        marks[point_of(dot)] = black if dot.value == "black" else white
    cols = range(2 * grid.cols - 1)
    return [[marks.get((row, col), ".") for col in cols] for row in range(2 * grid.rows - 1)]


class HalfCells(GridLayout):
    keys = ()

    def read(self, typed: Mapping[str, Sequence[TypedRow]], size: Grid | None) -> LaidOut:
        rows = [row for row in typed.get(GRID, ()) if row.text.strip()]
        if not rows and size:
            return LaidOut(size, ())
        if not rows:
            raise InputError(f"this puzzle needs a size and its dots, or a grid {_WHY}")
        height, width = len(rows), len("".join(rows[0].text.replace(",", " ").split()))
        grid = size or Grid.of((height + 1) // 2, (width + 1) // 2)
        if (height, width) != (2 * grid.rows - 1, 2 * grid.cols - 1):
            raise InputError(
                f"the grid is typed as {height}x{width}, but {grid} cells take "
                f"{2 * grid.rows - 1}x{2 * grid.cols - 1}, {_WHY}",
                rows[0].place,
            )
        clues: list[Clue] = []
        for number, row in enumerate(rows):
            with row.blamed():
                clues += clues_in(row.text, number, width)
        return LaidOut(grid, tuple(clues))

    def write(self, puzzle: Puzzle) -> dict[str, list[str]]:
        return {GRID: [" ".join(row) for row in rows_of(puzzle, "o", "*", "x")]}


HALF_CELLS = HalfCells()
