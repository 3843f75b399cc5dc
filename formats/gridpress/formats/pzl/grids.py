"""Grids of one character to a cell, and the answers that are written as such grids."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, compress
from string import ascii_letters
from typing import Protocol

from gridpress.formats.yaml.nodes import Node
from gridpress.kinds.layers.division import SizedDivision
from gridpress.kinds.layers.loops import Loop
from gridpress.model.grid import Cell, Edge, Grid
from gridpress.model.puzzle import Puzzle, Solution


def size_of(node: Node) -> Grid:
    rows = node.rows()
    with node.blamed():
        return Grid.of(len(rows), len(rows[0].text().strip()) if rows else 0)


def characters(node: Node, grid: Grid) -> Iterator[tuple[Cell, Node]]:
    """Each cell's character, as a node that knows its line."""
    rows = node.rows()
    if len(rows) != grid.rows:
        raise node.error(f"this grid has {len(rows)} rows, but the puzzle has {grid.rows}")
    for cells, row in zip(grid.row_cells, rows, strict=True):
        text = row.text().strip()
        if len(text) != grid.cols:
            raise row.error(f"this row has {len(text)} characters, but should have {grid.cols}")
        yield from ((cell, Node(char, row.line)) for cell, char in zip(cells, text, strict=True))


def number(node: Node) -> int:
    text = node.text()
    if not (text.isascii() and text.isdecimal() and len(text) <= 6):
        raise node.error(f"'{text[:20]}' stands where a number belongs")
    return int(text)


def drawn(grid: Grid, chars: Mapping[Cell, object]) -> str:
    rows = ("".join(str(chars.get(cell, ".")) for cell in row) for row in grid.row_cells)
    return "\n".join(rows) + "\n"


def labels() -> Iterator[str]:
    """More letters than the largest grid has cells."""
    codes = chain(range(0xC0, 0x250), range(0x4E00, 0x9FA0))
    return chain(ascii_letters, filter(str.isalpha, map(chr, codes)))


class Answer(Protocol):
    def read(self, node: Node, puzzle: Puzzle) -> Solution: ...

    def write(self, solution: Solution, puzzle: Puzzle) -> str | None: ...


@dataclass(frozen=True, slots=True)
class CellValues:
    parse: Callable[[Node], int]
    chars: str  # for the values from 0 up

    def read(self, node: Node, puzzle: Puzzle) -> Solution:
        return tuple(self.parse(char) for _, char in characters(node, puzzle.grid))

    def write(self, solution: Solution, puzzle: Puzzle) -> str | None:
        if max(solution) >= len(self.chars):
            return None
        grid = puzzle.grid
        return drawn(grid, {c: self.chars[n] for c, n in zip(grid.cells, solution, strict=True)})


@dataclass(frozen=True, slots=True)
class LoopPicture:
    """A loop at double resolution: `-` and `|` between its points, and anything else as filler."""

    loop: Loop

    def read(self, node: Node, puzzle: Puzzle) -> Solution:
        points = self.loop.points(puzzle.grid)
        rows = enumerate(node.text().split("\n"))
        strokes = {((r, c), char) for r, row in rows for c, char in enumerate(row) if char in "-|"}
        solution = tuple(int(_stroke(step) in strokes) for step in points.edges)
        if sum(solution) != len(strokes) or not strokes:
            raise node.error(f"this is not the picture of a loop on {points} points")
        return solution

    def write(self, solution: Solution, puzzle: Puzzle) -> str | None:
        points = self.loop.points(puzzle.grid)
        chars = dict(map(_stroke, compress(points.edges, solution)))
        chars |= {(2 * r, 2 * c): "o" for r, c in points.cells}
        rows, cols = range(2 * points.rows - 1), range(2 * points.cols - 1)
        lines = ("".join(chars.get((r, c), " ."[r % 2]) for c in cols) for r in rows)
        return "\n".join(lines) + "\n"


class SizesOfRegions:
    layer = SizedDivision()

    def read(self, node: Node, puzzle: Puzzle) -> Solution:
        sizes = {cell: number(char) for cell, char in characters(node, puzzle.grid)}
        with node.blamed():
            return self.layer.sized(puzzle, sizes)

    def write(self, solution: Solution, puzzle: Puzzle) -> str | None:
        return DIGITS.write(self.layer.labels(puzzle, solution), puzzle)


def _stroke(step: Edge) -> tuple[Cell, str]:
    (row, col), (end_row, end_col) = step
    return (row + end_row, col + end_col), "-" if row == end_row else "|"


SIZES = SizesOfRegions()
SHADING = CellValues(lambda char: int(char.text() in "xX"), ".X")
STARS = CellValues(lambda char: int(char.text() == "*"), ".*")
DIGITS = CellValues(number, "0123456789")
