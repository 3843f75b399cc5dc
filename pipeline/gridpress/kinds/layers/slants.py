r"""A layer that puts one diagonal in every cell: 1 for /, which rises, and 0 for \."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridpress.kinds.layers.cells import CellLayer, code_text, line_of, rows_of, tokens_of
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Edge
from gridpress.model.layer import Term, Terms
from gridpress.model.message import Message
from gridpress.model.progress import Progress, faded
from gridpress.model.puzzle import Code, Puzzle, Solution
from gridpress.model.sheet import BLACK, Depth, Line, Mark, Pen, Role

_SIGNS = "\\/"
_TYPED = {"\\": 0, "╲": 0, "/": 1, "╱": 1}
_NEW = Message("walk-slants", "New diagonals are black, and earlier ones grey.")


def ends_of(cell: Cell, rising: int) -> Edge:
    """The two points that a cell's diagonal joins, as cells of `grid.corners`."""
    row, col = cell
    return (row, col + rising), (row + 1, col + 1 - rising)


def _stroke(cell: Cell, rising: int) -> Line:
    points = tuple((col, row) for row, col in ends_of(cell, rising))
    pen = Pen(BLACK, 0.08)
    return Line(
        role=Role.SYMBOL, layer=Depth.WALL, cells=(cell,), points=points, pen=pen, answer=True
    )


@dataclass(frozen=True)
class Slants(CellLayer):
    name = key = "diagonals"
    terms = Terms(
        Term("rising (/)", "rising (/)", "rising diagonal"),
        Term("falling (\\)", "falling (\\)", "falling diagonal"),
    )
    code_reading = (
        "Give a digit for each cell, in order: 1 if its diagonal rises to the right, and else 0."
    )

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        return list(map(_stroke, puzzle.grid.cells, solution))

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        drawn = {frozenset(mark.points) for mark in marks if isinstance(mark, Line)}
        found = [
            [way for way in (0, 1) if frozenset(_stroke(cell, way).points) in drawn]
            for cell in puzzle.grid.cells
        ]
        return tuple(ways[0] for ways in found) if {*map(len, found)} == {1} else None

    def to_text(self, puzzle: Puzzle, solution: Solution) -> list[str]:
        return [" ".join(_SIGNS[way] for way in row) for row in rows_of(puzzle.grid, solution)]

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        tokens = tokens_of(puzzle.grid, lines)
        for token in tokens:
            if token not in _TYPED:
                raise InputError(f"'{token[:20]}' is in the solution; write / or \\ in every cell")
        return tuple(_TYPED[token] for token in tokens)

    def to_json(self, puzzle: Puzzle, solution: Solution) -> object:
        return [line.replace(" ", "") for line in self.to_text(puzzle, solution)]

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        return code_text(line_of(puzzle.grid, solution, code))

    def value_key(self, value: int, puzzle: Puzzle) -> str | int:
        return _SIGNS[value]

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        """A cell's corners hold clues, so there is no room for the step's number."""
        for cell in filter(progress.known.__contains__, puzzle.grid.cells):
            line = _stroke(cell, progress.known[cell])
            yield line if cell in progress.new else faded(line)

    def legend(self, progress: Progress) -> Iterable[Message]:
        return (_NEW,)
