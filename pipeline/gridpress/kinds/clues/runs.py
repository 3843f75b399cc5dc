"""Lists of run lengths, each in the margin of its row or column.

`cells` is the line, in the order of the list. A line with no clue is empty, so one that is not
given needs a clue, whose value is None.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from gridpress.kinds.clues.numbers import number_text, numbers_in
from gridpress.kinds.walls import sides_of
from gridpress.model.clue import Clue, Compound, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Edge, Grid
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import GREY, Depth, Line, Mark, Pen, Role, Text, Weight

BAND = 5  # cells from one heavier line to the next
_GUIDE, _BAND = Pen(GREY), Pen(width=Weight.MEDIUM)


@dataclass(frozen=True, slots=True)
class Lengths(Compound):
    each: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join(map(str, self.each)) or "0"


def lines_of(grid: Grid) -> dict[Cell, Cells]:
    """Each row and then each column, by the margin cell before it."""
    margins = grid.margin("left") + grid.margin("top")
    return dict(zip(margins, grid.row_cells + grid.col_cells, strict=True))


def run_clue(margin: Cell, lengths: Iterable[int] | None) -> Clue:
    value = None if lengths is None else Lengths(tuple(filter(None, lengths)))
    return Clue(RunLengths.name, (), value, origin=(margin,))


def line_clues(puzzle: Puzzle) -> list[Clue]:
    """A clue for every row and then every column, the empty ones too."""
    given = {clue.origin[0]: clue for clue in puzzle.of_kind(RunLengths.name)}
    return [
        given.get(margin) or Clue(RunLengths.name, cells, Lengths(), origin=(margin,))
        for margin, cells in lines_of(puzzle.grid).items()
    ]


def lengths_of(clue: Clue) -> tuple[int, ...] | None:
    return clue.value.each if isinstance(clue.value, Lengths) else None


def outward(margin: Cell, depth: int) -> Cell:
    """The cell that lies so much further from the grid."""
    row, col = margin
    return (row - depth, col) if row < 0 else (row, col - depth)


class RunLengths(ClueKind):
    name = key = "runs"
    disjoint = True

    def parse(self, text: str) -> Value:
        """From `3 1`, `3,1` or `[3, 1]`. Nothing, `0`, `-` or `.` is an empty line."""
        words = re.findall(r"[^\s,;\[\]()]+", text)
        words = words or re.findall(r"^\s*([\[\]()])\s*$", text)  # half a pair is no empty list
        if words == ["?"]:
            return None
        for each in (words := [each for each in words if each not in ("-", ".")]):
            if not re.fullmatch("[0-9]{1,6}", each):
                raise InputError(
                    f"'{each[:20]}' is not the length of a run; write numbers like 3 1, "
                    "0 for an empty line, or a lone ? for a line that is not given"
                )
        return Lengths(tuple(filter(None, map(int, words))))

    def token(self, value: Value) -> str:
        return str(value or "?")

    def pieces(self, clue: Clue) -> Iterable[Clue]:
        return () if clue.value == Lengths() else (clue,)

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        """A list that has been turned to the right or the bottom comes back reversed."""
        grid, value = puzzle.grid, clue.value
        row, col = clue.origin[0] if len(clue.origin) == 1 else (-1, -1)
        across = 0 <= row < grid.rows
        if across == (0 <= col < grid.cols) or not isinstance(value, Lengths | None):
            raise InputError(f"the runs at {clue.place} must be numbers beside a row or a column")
        if value and max(row - grid.rows, col - grid.cols) >= 0:
            value = Lengths(value.each[::-1])
        margin = (row, -1) if across else (-1, col)
        cells = grid.row_cells[row] if across else grid.col_cells[col]
        return replace(clue, cells=cells, value=value, origin=(margin,))

    def describe(self, clue: Clue) -> Message:
        row, col = clue.origin[0]
        kind, index = ("row", row) if col < 0 else ("column", col)
        said = say("clue.runs", "{kind} {number} ({runs})", kind=word(kind), number=index + 1)
        return said(runs=self.token(clue.value))

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        numbers = [
            number_text(outward(clue.origin[0], depth), word, clue)
            for clue in line_clues(puzzle)
            for depth, word in enumerate(reversed(self.token(clue.value).split()))
        ]
        top, left = (min(mark.cells[0][axis] for mark in numbers) for axis in (0, 1))
        return [*_ruled(puzzle.grid, top, left), *numbers]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Numbers may stand on any side, and are read left to right or downward."""
        lists: dict[Cell, list[tuple[Cell, Text]]] = {}
        for (row, col), (_, mark) in sorted(numbers_in(marks).items()):
            if (0 <= row < grid.rows) != (0 <= col < grid.cols):
                margin = (row, -1) if 0 <= row < grid.rows else (-1, col)
                lists.setdefault(margin, []).append(((row, col), mark))
        ruling = _ruling(marks, grid)
        for margin, found in lists.items():
            cells, texts = zip(*found, strict=True)
            words = [mark.text.strip() for mark in texts]
            one_side = len({min(cell) < 0 for cell in cells}) == 1
            if one_side and ("?" not in words or words == ["?"]):
                lengths = None if "?" in words else map(int, words)
                yield Found((run_clue(margin, lengths),), (*texts, *ruling))
                ruling = []


def _ruled(grid: Grid, top: int, left: int) -> Iterator[Line]:
    """Guides between the lists, and a heavier line through them and the grid every few cells."""
    for count, depth, length, upright in (
        (grid.cols, top, grid.rows, True),
        (grid.rows, left, grid.cols, False),
    ):
        for at in range(count + 1):
            heavier = at % BAND == 0 and 0 < at < count
            ends = (at, depth), (at, length if heavier else 0)
            points = tuple((a, b) if upright else (b, a) for a, b in ends)
            pen = _BAND if heavier or at in (0, count) else _GUIDE
            yield Line(role=Role.WALL, layer=Depth.GRID, points=points, pen=pen)


def _ruling(marks: Iterable[Mark], grid: Grid) -> list[Line]:
    """The lines that keep to the margins, the frame and the whole lines that help with counting."""
    lines = (mark for mark in marks if isinstance(mark, Line) and not (mark.head or mark.fill))
    sides = {line: found for line in lines if (found := sides_of(line))}
    drawn = {side for found in sides.values() for side in found}

    def helps(side: Edge) -> bool:
        (above, _), (row, col) = side
        if not all(cell in grid for cell in side):
            return True
        at, cells = (row, grid.row_cells) if above < row else (col, grid.col_cells)
        whole = drawn.issuperset(zip(cells[at - 1], cells[at], strict=True))
        return whole and 0 in (at % BAND, (len(cells) - at) % BAND)

    return [line for line, found in sides.items() if all(map(helps, found))]


RUN_LENGTHS = RunLengths()
