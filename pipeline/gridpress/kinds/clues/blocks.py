"""Blocks: cells that take no digit, and hold the sums of the runs below and to the right of them.

The blocks above the first row and left of the first column stand in the margin. Such a clue has
its cell as `origin`, and no `cells`; one without a sum goes without saying.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridpress.kinds.clues.numbers import NUMBER
from gridpress.kinds.colours import is_plain
from gridpress.kinds.walls import WALL_PEN, sides_of
from gridpress.model.clue import Clue, Compound, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid
from gridpress.model.kinds import CellKind, Found
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import (
    WHITE,
    Depth,
    Fill,
    Line,
    Mark,
    Role,
    Shape,
    Text,
    cell_at,
    centre,
    lightness,
)
from gridpress.model.turn import Turn

_TOKEN = re.compile(r"(?:([0-9]{1,6})|[-.#x]?)(?:\\{1,2}|/)(?:([0-9]{1,6})|[-.#x]?)", re.I)
_BARE = ("#", "##", "x", "xx", "*", "■", "█")
_SLASHED, _PLAIN = "kakuro 3", "kakuro 4"  # grey, which takes less ink than black and reads better
_INSET = 0.21  # from the middle of a block to each of its sums, both ways


@dataclass(frozen=True, slots=True)
class Sums(Compound):
    """0 is no sum."""

    down: int = 0
    across: int = 0

    def __str__(self) -> str:
        return f"{self.down or ''}\\{self.across or ''}"


class WhiteRun(NamedTuple):
    """An unbroken stretch of white cells, with its sum and that sum's block, if it has one."""

    cells: Cells
    across: bool
    total: int = 0
    clue: Clue | None = None


def cell_of(clue: Clue) -> Cell:
    return (clue.origin or clue.cells)[0]


def sums_of(clue: Clue | None) -> Sums:
    return clue.value if clue and isinstance(clue.value, Sums) else Sums()


def block(cell: Cell, sums: Value = None) -> Clue:
    value = None if sums == Sums() else sums
    if min(cell) < 0:
        return Clue(Blocks.name, (), value, origin=(cell,))
    return Clue(Blocks.name, (cell,), value)


def blocks_of(puzzle: Puzzle) -> dict[Cell, Clue]:
    return {cell_of(clue): clue for clue in puzzle.of_kind(Blocks.name)}


def runs_of(puzzle: Puzzle) -> Iterator[WhiteRun]:
    """Those across, then those down."""
    heads, board = blocks_of(puzzle), puzzle.board
    for across, lines in ((True, puzzle.grid.row_cells), (False, puzzle.grid.col_cells)):
        for cells in (run for line in lines for run in board.runs(line)):
            clue = heads.get(_head(cells, across))
            total = sums_of(clue).across if across else sums_of(clue).down
            yield WhiteRun(cells, across, total, clue if total else None)


def _head(cells: Cells, across: bool) -> Cell:
    row, col = min(cells)
    return (row, col - 1) if across else (row - 1, col)


def blocks_for(runs: Iterable[WhiteRun], closed: Iterable[Cell]) -> list[Clue]:
    """The blocks of a grid with these closed cells, which give these runs their sums."""
    sums = dict.fromkeys(closed, Sums())
    for cells, across, total, _ in runs:
        was = sums.get(head := _head(cells, across), Sums())
        sums[head] = Sums(was.down, total) if across else Sums(total, was.across)
    return [block(cell, each) for cell, each in sums.items()]


def whole_board(grid: Grid) -> list[Cells]:
    """The rows as they are printed, with the margin's blocks."""
    return [tuple((r, c) for c in range(-1, grid.cols)) for r in range(-1, grid.rows)]


class Blocks(CellKind):
    """A value is Sums, or None for a block with no sum."""

    name = "block"
    closes = True
    heading = 1

    def parse(self, token: str) -> Value:
        if match := _TOKEN.fullmatch(token):
            sums = Sums(int(match[1] or 0), int(match[2] or 0))
            return None if sums == Sums() else sums
        if token.lower() in _BARE:
            return None
        raise InputError(
            f"'{token[:20]}' is not a block; write its sums as down\\across, like 17\\34, 17\\ "
            "or \\34, # for a block with no sum, or . for a white cell"
        )

    def token(self, value: Value) -> str:
        return str(value or "#")

    def pieces(self, clue: Clue) -> Iterable[Clue]:
        return () if clue.origin and clue.value is None else (clue,)

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(clue.cells + clue.origin) != 1 or not isinstance(clue.value, Sums | None):
            raise InputError(f"the block at {clue.place} must be one cell, with sums like 17\\34")
        return block(cell_of(clue), clue.value)

    def describe(self, clue: Clue) -> Message:
        sums, (row, col) = sums_of(clue), cell_of(clue)
        each = (sums.down, "down", row + 2, col + 1), (sums.across, "across", row + 1, col + 2)
        one = say("clue.sum", "the {total} {way} from {cell}")
        named = tuple(one(total=n, way=word(way), cell=f"r{r}c{c}") for n, way, r, c in each if n)
        if not named:
            return say("clue.block", "the block at {cell}", cell=clue.place)
        return say("clue.sums", "{sums: with }", sums=named)

    def turned(self, clues: Sequence[Clue], turn: Turn) -> Iterable[Clue]:
        """A sum stays with its run, and moves to whichever end now comes first."""
        closed = tuple(cell for clue in clues for cell in clue.cells)
        runs = runs_of(Puzzle(None, turn.grid, tuple(clues), closed=frozenset(closed)))
        moved = (WhiteRun(turn.cells(r.cells), r.across != turn.transposed, r.total) for r in runs)
        return blocks_for(moved, turn.cells(closed))

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        grid, given = puzzle.grid, {cell_of(clue): clue for clue in clues}
        for cell in (cell for row in whole_board(grid) for cell in row):
            if cell in given or cell not in grid:
                yield from _drawn(given.get(cell) or block(cell))
        corners = (-1, -1), (grid.cols, -1), (grid.cols, grid.rows), (-1, grid.rows), (-1, -1)
        yield Line(role=Role.WALL, layer=Depth.WALL, points=corners, pen=WALL_PEN)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """A block is the editor's own symbol, or a grey or black cell, perhaps with a diagonal."""
        board = {cell for row in whole_board(grid) for cell in row}
        own = {cell: [*found] for cell, found in drawn_blocks(marks).items() if cell in board}
        # A grey that no block of the margin has is more likely a variant's mark on a white cell.
        if margin := [mark for cell in own if cell not in grid for mark in own[cell]]:
            own = {c: found for c, found in own.items() if any(_matches(m, margin) for m in found)}
        sums = {cell: {"down": 0, "across": 0} for cell in own}
        for text in (mark for mark in marks if isinstance(mark, Text)):
            cell, way = cell_at(text.at), _way(text)
            if cell in own and way and not sums[cell][way]:
                sums[cell][way] = int(text.text)
                own[cell].append(text)
        # Some setters outline the white cells, and we frame the whole.
        white = set(grid.cells) - own.keys()
        lines = [mark for mark in marks if isinstance(mark, Line) and _idle(mark, white, board)]
        for cell, found in own.items():
            yield Found((block(cell, Sums(**sums[cell])),), (*found, *lines))
            lines = []


def _drawn(clue: Clue) -> Iterator[Mark]:
    cell, sums = cell_of(clue), sums_of(clue)
    x, y = centre(cell)
    form = _SLASHED if clue.value else _PLAIN
    yield Shape(
        layer=Depth.UNDER, cells=(cell,), at=(x, y), form=form, width=1, height=1, clue=clue
    )
    for total, inset in ((sums.down, -_INSET), (sums.across, _INSET)):
        if total:
            at, text = (x + inset, y - inset * 1.1), str(total)
            yield Text(role=Role.CORNER_TEXT, cells=(cell,), at=at, text=text, size=0.38, clue=clue)


def drawn_blocks(marks: Iterable[Mark]) -> dict[Cell, list[Mark]]:
    found: dict[Cell, list[Mark]] = {}
    for mark in marks:
        symbol = isinstance(mark, Shape) and mark.form.startswith("kakuro ")
        shaded = isinstance(mark, Fill) and is_plain(mark) and mark.colour != WHITE
        for cell in mark.cells if shaded or (symbol and not mark.cells[1:]) else ():
            found.setdefault(cell, []).append(mark)
    return found


def _matches(mark: Mark, margin: Iterable[Mark]) -> bool:
    if not isinstance(mark, Fill) or lightness(mark.colour) < 0.4:
        return True
    return any(isinstance(other, Fill) and other.colour == mark.colour for other in margin)


def _way(mark: Text) -> str:
    """Which sum a number is, by its side of the diagonal."""
    if mark.angle or not NUMBER.fullmatch(mark.text):
        return ""
    above = mark.at[0] % 1 - mark.at[1] % 1
    return "across" if above > 0.2 else "down" if above < -0.2 else ""


def _idle(line: Line, white: set[Cell], board: set[Cell]) -> bool:
    """Whether a line only borders blocks and the frame, or is the diagonal of blocks."""
    if line.fill or line.head or any(value % 1 for point in line.points for value in point):
        return False
    if (sides := sides_of(line)) is not None:
        return all(not white.issuperset(side) and board.intersection(side) for side in sides)
    (left, top), (right, _) = min(line.points), max(line.points)
    crossed = {(int(top) + step, int(left) + step) for step in range(int(right - left))}
    return all(y - x == top - left for x, y in line.points) and crossed <= board - white


BLOCKS = Blocks()
