"""Answers that give each cell a value: shading and digits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from gridpress.clues.numbers import GIVENS, NUMBER, number_text, numbers_in
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells, Grid
from gridpress.model.kinds import AnswerKind
from gridpress.model.puzzle import Code, Puzzle, Solution, Spot
from gridpress.model.sheet import DARK, LIGHT, Colour, Fill, Mark


class CellAnswer(AnswerKind):
    def spots(self, grid: Grid) -> Sequence[Spot]:
        return grid.cells

    def differing(self, grid: Grid, first: Solution, second: Solution) -> Cells:
        return tuple(cell for cell, a, b in zip(grid.cells, first, second, strict=True) if a != b)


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


def _tokens(grid: Grid, lines: Sequence[str]) -> list[str]:
    rows = [line.replace(",", " ").split() for line in lines if line.strip()]
    rows = [row if len(row) == grid.cols else list("".join(row)) for row in rows]
    if len(rows) != grid.rows:
        raise InputError(f"the solution has {len(rows)} rows, but the grid has {grid.rows}")
    for number, row in enumerate(rows, 1):
        if len(row) != grid.cols:
            raise InputError(f"row {number} of the solution does not have {grid.cols} cells")
    return [token for row in rows for token in row]


@dataclass(frozen=True)
class Shading(CellAnswer):
    colour: Colour = LIGHT  # light wherever a shaded cell may hold a number

    name = "shading"
    code_reading = "Give the length of each run of shaded cells, in order, or 0 if there is none."

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        return [
            Fill(cells=(cell,), colour=self.colour, answer=True)
            for cell, shaded in zip(puzzle.grid.cells, solution, strict=True)
            if shaded
        ]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        # Solvers mark cells known to be unshaded in a colour, so only greys count.
        greys = [mark for mark in marks if isinstance(mark, Fill) and _is_grey(mark.colour)]
        shaded = {cell for mark in greys for cell in mark.cells}
        return tuple(int(cell in shaded) for cell in puzzle.grid.cells) if shaded else None

    def to_text(self, grid: Grid, solution: Solution) -> list[str]:
        return [" ".join(".#"[value] for value in row) for row in rows_of(grid, solution)]

    def from_text(self, grid: Grid, lines: Sequence[str]) -> Solution:
        tokens = _tokens(grid, lines)
        for token in tokens:
            if token not in ("#", "x", "X", "*", ".", "-", "_"):
                raise InputError(f"'{token[:20]}' is in the solution; write # for shaded, else .")
        return tuple(int(token in "#xX*") for token in tokens)

    def to_json(self, grid: Grid, solution: Solution) -> object:
        return [line.replace(" ", "") for line in self.to_text(grid, solution)]

    def code(self, grid: Grid, solution: Solution, code: Code) -> str:
        return code_text(runs(line_of(grid, solution, code)) or [0])


def _is_grey(colour: Colour) -> bool:
    channels = bytes.fromhex(colour[1:])
    return max(channels) - min(channels) < 16 and max(channels) < 250


class Digits(CellAnswer):
    name = "digits"
    code_reading = "Give the digits in order, left to right or downward."

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        given = {clue.cells[0] for clue in puzzle.of_kind(GIVENS.name)}
        return [
            replace(number_text(cell, digit), colour=DARK, answer=True)
            for cell, digit in zip(puzzle.grid.cells, solution, strict=True)
            if cell not in given
        ]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        known = {clue.cells[0]: clue.value for clue in puzzle.of_kind(GIVENS.name)}
        known |= {cell: value for cell, (value, _) in numbers_in(marks).items()}
        digits = [digit for cell in puzzle.grid.cells if isinstance(digit := known.get(cell), int)]
        return tuple(digits) if len(digits) == len(puzzle.grid.cells) else None

    def to_text(self, grid: Grid, solution: Solution) -> list[str]:
        width = len(str(max(solution)))
        return [" ".join(f"{digit:{width}}" for digit in row) for row in rows_of(grid, solution)]

    def from_text(self, grid: Grid, lines: Sequence[str]) -> Solution:
        tokens = _tokens(grid, lines)
        for token in tokens:
            if not NUMBER.fullmatch(token):
                raise InputError(f"'{token[:20]}' is in the solution, where a digit belongs")
        return tuple(map(int, tokens))

    def to_json(self, grid: Grid, solution: Solution) -> object:
        return [list(row) for row in rows_of(grid, solution)]

    def code(self, grid: Grid, solution: Solution, code: Code) -> str:
        return code_text(line_of(grid, solution, code))
