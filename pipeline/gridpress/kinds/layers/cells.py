"""Layers that give each cell a value: shading and digits."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil, sqrt
from typing import cast

from gridpress.kinds.clues.numbers import GIVENS, NUMBER, number_text, numbers_in
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid, cell_name
from gridpress.model.layer import Layer, Terms, Values, number_fact
from gridpress.model.letters import letter_of, value_of
from gridpress.model.message import Message, listed, say, word
from gridpress.model.progress import DOTS, NUMBERS, SMALL, WEDGES, Progress, small_text, stroke
from gridpress.model.puzzle import Code, Puzzle, Solution, Spot
from gridpress.model.sheet import BLACK, DARK, GREY, LIGHT, Colour, Depth, Fill, Mark, Pen, Text

PENCIL = Message(
    "walk-pencil",
    "Small digits are those that a cell may still hold; "
    "the steps rule out the ones struck through.",
)
NO_PENCIL = Message("walk-no-pencil", "The cells are too small to show pencil marks.")


class CellLayer(Layer):
    def spots(self, puzzle: Puzzle) -> Sequence[Spot]:
        return puzzle.grid.cells

    def closed(self, puzzle: Puzzle) -> Collection[Spot]:
        return puzzle.closed

    def differing(self, puzzle: Puzzle, first: Solution, second: Solution) -> Cells:
        each = zip(puzzle.grid.cells, first, second, strict=True)
        return tuple(cell for cell, a, b in each if a != b)

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        cells = puzzle.grid.cells
        drawn = list(self.draw(puzzle, progress.values(cells)))
        yield from drawn
        dark = {c for m in drawn if isinstance(m, Fill) and m.colour <= GREY for c in m.cells}
        for cell in cells:
            if progress.known.get(cell) == 0:
                yield progress.dot(cell)
            if cell in progress.new:
                yield progress.tag(cell, cell in dark)

    def legend(self, progress: Progress) -> Iterable[Message]:
        return NUMBERS if progress.fine else WEDGES, DOTS(off=word(self.terms.off.one))

    def from_json(self, puzzle: Puzzle, data: object) -> Solution:
        return self.from_text(puzzle, json_rows(data))


def json_rows(data: object) -> list[str]:
    """Rows as JSON gives them, each a string or a list of values, as lines of text."""
    if not isinstance(data, list | tuple):
        raise InputError("the answer must be a list of rows, as in verify --json")
    return [" ".join(map(str, row)) if isinstance(row, list | tuple) else str(row) for row in data]


def rows_of(grid: Grid, solution: Solution) -> list[Solution]:
    return [solution[r * grid.cols : (r + 1) * grid.cols] for r in range(grid.rows)]


def line_of(grid: Grid, solution: Solution, code: Code) -> Solution:
    if code.axis == "row":
        return rows_of(grid, solution)[code.index]
    return solution[code.index :: grid.cols]


def runs(values: Iterable[int]) -> list[int]:
    """The length of each unbroken run of ones."""
    return [len(list(run)) for value, run in groupby(values) if value]


def code_text(numbers: Sequence[int]) -> str:
    return (" " if max(numbers) > 9 else "").join(map(str, numbers))


def tokens_of(grid: Grid, lines: Sequence[str]) -> list[str]:
    rows = [line.replace(",", " ").split() for line in lines if line.strip()]
    rows = [row if len(row) == grid.cols else list("".join(row)) for row in rows]
    if len(rows) != grid.rows:
        raise InputError(f"the solution has {len(rows)} rows, but the grid has {grid.rows}")
    for number, row in enumerate(rows, 1):
        if len(row) != grid.cols:
            raise InputError(f"row {number} of the solution does not have {grid.cols} cells")
    return [token for row in rows for token in row]


@dataclass(frozen=True)
class Shading(CellLayer):
    colour: Colour = LIGHT  # light wherever a shaded cell may hold a number
    terms: Terms = Layer.terms

    name = "shading"
    key = "shaded"
    code_reading = "Give the length of each run of shaded cells, in order, or 0 if there is none."

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        return (
            Fill(cells=(cell,), colour=self.colour, answer=True)
            for cell, shaded in zip(puzzle.grid.cells, solution, strict=True)
            if shaded
        )

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        # Solvers mark cells known to be unshaded in a colour, so only greys count.
        greys = [mark for mark in marks if isinstance(mark, Fill) and _is_grey(mark.colour)]
        shaded = {cell for mark in greys for cell in mark.cells}
        return tuple(int(cell in shaded) for cell in puzzle.grid.cells) if shaded else None

    def to_text(self, puzzle: Puzzle, solution: Solution) -> list[str]:
        return [" ".join(".#"[value] for value in row) for row in rows_of(puzzle.grid, solution)]

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        tokens = tokens_of(puzzle.grid, lines)
        for token in tokens:
            if token not in ("#", "x", "X", "*", ".", "-", "_"):
                raise InputError(f"'{token[:20]}' is in the solution; write # for shaded, else .")
        return tuple(int(token in "#xX*") for token in tokens)

    def to_json(self, puzzle: Puzzle, solution: Solution) -> object:
        return [line.replace(" ", "") for line in self.to_text(puzzle, solution)]

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        return code_text(runs(line_of(puzzle.grid, solution, code)) or [0])


@dataclass(frozen=True)
class Painting(Shading):
    """Shading whose runs are the clues, so that its code must be something else."""

    picture = True
    code_reading = "Give the length of each run of unshaded cells, in order, or 0 if there is none."

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        return super().code(puzzle, tuple(1 - value for value in solution), code)

    def names(self, spots: Sequence[Spot], puzzle: Puzzle, near: Sequence[Cell] = ()) -> Message:
        """Three or more in a straight line are named by their ends: 'r1c2 to r1c6'."""
        cells = cast(Sequence[Cell], spots)
        names: list[object] = list(map(cell_name, cells))
        if any(len(set(axis)) == 1 for axis in zip(*cells, strict=True)):
            names = []
            for _, run in groupby(enumerate(cells), lambda each: sum(each[1]) - each[0]):
                own = [cell_name(cell) for _, cell in run]
                names += [say("range", "{a} to {b}", a=own[0], b=own[-1])] if own[2:] else own
        return listed(names)


def _is_grey(colour: Colour) -> bool:
    channels = bytes.fromhex(colour[1:])
    return max(channels) - min(channels) < 16 and max(channels) < 250


@dataclass(frozen=True)
class Digits(CellLayer):
    last: int | None = None  # the highest digit, if it is not the grid's longer side

    name = key = "digits"
    pencilled = True
    code_reading = "Give the digits in order, left to right or downward."

    def values(self, puzzle: Puzzle) -> range:
        if puzzle.overlap:
            return range(1, puzzle.overlap.side + 1)
        return range(1, (self.last or max(puzzle.grid.rows, puzzle.grid.cols)) + 1)

    def letters(self, puzzle: Puzzle) -> str:
        return puzzle.letters

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        given = {clue.cells[0] for clue in puzzle.of_kind(GIVENS.name)}
        letters = self.letters(puzzle)
        return (
            replace(number_text(cell, letter_of(digit, letters)), colour=DARK, answer=True)
            for cell, digit in zip(puzzle.grid.cells, solution, strict=True)
            if cell not in given and cell not in puzzle.closed and (digit or not letters)
        )

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        known = {clue.cells[0]: clue.value for clue in puzzle.of_kind(GIVENS.name)}
        written = numbers_in(marks, self.letters(puzzle))
        known |= {cell: value for cell, (value, _) in written.items()}
        known |= dict.fromkeys(puzzle.closed, 0)
        digits = [digit for cell in puzzle.grid.cells if isinstance(digit := known.get(cell), int)]
        return tuple(digits) if len(digits) == len(puzzle.grid.cells) else None

    def to_text(self, puzzle: Puzzle, solution: Solution) -> list[str]:
        letters = self.letters(puzzle)
        tokens = {digit: letter_of(digit, letters) for digit in set(solution)}
        tokens |= {0: "x"} if puzzle.overlap else {}
        width, rows = max(map(len, tokens.values())), rows_of(puzzle.grid, solution)
        return [" ".join(tokens[digit].rjust(width) for digit in row) for row in rows]

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        if not (letters := self.letters(puzzle)):
            return self._from_numbers(puzzle, lines)
        each = zip(puzzle.grid.cells, tokens_of(puzzle.grid, lines), strict=True)
        blank = {".", "-", "_", "x"} - set(letters.lower())
        return tuple(
            0 if c in puzzle.closed or t in blank else value_of(t, letters) for c, t in each
        )

    def from_json(self, puzzle: Puzzle, data: object) -> Solution:
        return self._from_numbers(puzzle, json_rows(data))

    def _from_numbers(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        each = zip(puzzle.grid.cells, tokens_of(puzzle.grid, lines), strict=True)
        tokens = ["0" if cell in puzzle.closed and not t.isdigit() else t for cell, t in each]
        for token in tokens:
            if not NUMBER.fullmatch(token):
                raise InputError(f"'{token[:20]}' is in the solution, where a digit belongs")
        return tuple(map(int, tokens))

    def to_json(self, puzzle: Puzzle, solution: Solution) -> object:
        return [list(row) for row in rows_of(puzzle.grid, solution)]

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        line = line_of(puzzle.grid, solution, code)
        if letters := self.letters(puzzle):
            return "".join(letter_of(digit, letters) for digit in line if digit)
        return code_text([d for d in line if d] or [0] if puzzle.closed else line)

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        for mark in self.draw(puzzle, progress.values(puzzle.grid.cells)):
            if isinstance(mark, Text) and (cell := mark.cells[0]) in progress.known:
                yield replace(mark, bold=cell in progress.new, colour=BLACK, size=0.56)
                if cell in progress.new:
                    yield progress.tag(cell)
        if progress.fine:
            yield from _pencil_marks(puzzle.grid, progress, self.letters(puzzle))

    def legend(self, progress: Progress) -> Iterable[Message]:
        yield NUMBERS if progress.fine else WEDGES
        if progress.pencil:
            yield PENCIL if progress.fine else NO_PENCIL

    def fact(self, left: Values, struck: Values) -> Message:
        return number_fact(left, struck)


def _pencil_marks(grid: Grid, progress: Progress, letters: str) -> Iterable[Mark]:
    """Each digit has its own place in a cell."""
    digits, inset = progress.digits, progress.inset
    across = ceil(sqrt(len(digits)))
    down = ceil(len(digits) / across)
    for cell in grid.cells:
        top = 0.32 if cell in progress.cornered else inset
        size = min(SMALL, (1.02 - 2 * inset) / across, (1.08 - inset - top) / down)
        struck = progress.struck.get(cell, ())
        for digit in (*progress.pencil.get(cell, ()), *struck):
            row, col = divmod(digits.index(digit), across)
            x = cell[1] + inset + 0.02 + (0.96 - 2 * inset) * (col + 0.5) / across
            y = cell[0] + top + (1 - inset - top) * (row + 0.5) / down
            ink = GREY if digit in struck else BLACK  # so that those which are left stand out
            yield replace(small_text((x, y), letter_of(digit, letters)), size=size, colour=ink)
            if digit in struck:
                d = size * 0.42
                yield stroke(((x - d, y + d), (x + d, y - d)), Pen(DARK), Depth.TEXT)
