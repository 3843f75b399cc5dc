"""The blocks of the genres that go by halves: Shakashaka's triangles, and grey cells."""

from dataclasses import replace

from gridpress.formats.codecs import adding
from gridpress.formats.pzprv3.blocks import Clues, FileBlock, answer_of, answered
from gridpress.formats.pzprv3.lines import FileLines, cell_rows, number
from gridpress.kinds.clues.black_cells import BLACK_CELLS
from gridpress.kinds.clues.grey_cells import GREY_CELLS
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle

_CORNERS = ".", "5", "2", "3", "4"


class BareIsFive(Clues):
    def parse(self, token: str) -> Clue | None:
        return super().parse("-" if token == "5" else token)

    def tokens(self, puzzle: Puzzle) -> dict[Cell, Value]:
        return {cell: 5 if n == "-" else n for cell, n in super().tokens(puzzle).items()}


class ShadedCorners(FileBlock):
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        return answered(puzzle, lines.cells(puzzle.grid, _corner))

    def write(self, puzzle: Puzzle) -> list[str]:
        answer = answer_of(puzzle)
        return cell_rows(puzzle.grid, lambda cell: _CORNERS[answer[cell]])


def _corner(token: str) -> int:
    if token not in (*_CORNERS, "+"):  # + is a solver's dot
        raise InputError(f"'{token[:20]}' is in the answer; write 2 to 5 for a triangle, else .")
    return 0 if token == "+" else _CORNERS.index(token)


class GreyAndNumbers(FileBlock):
    """A leading - makes the cell grey, and 0 is a question mark."""

    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        cells = lines.cells(puzzle.grid, _grey_and_number).items()
        return adding(puzzle, (replace(clue, cells=(cell,)) for cell, own in cells for clue in own))

    def write(self, puzzle: Puzzle) -> list[str]:
        grey = {clue.cells[0]: "-" for clue in puzzle.of_kind(GREY_CELLS.name)}
        numbers = {clue.cells[0]: clue.value or 0 for clue in puzzle.of_kind(NUMBERS.name)}
        return cell_rows(puzzle.grid, lambda c: f"{grey.get(c, '')}{numbers.get(c, '')}" or ".")


def _grey_and_number(token: str) -> list[Clue]:
    clues = [Clue(GREY_CELLS.name, ())] if token.startswith("-") else []
    if (rest := token.removeprefix("-")) not in ("", "."):
        clues.append(Clue(NUMBERS.name, (), number(rest) or None))
    return clues


BLACK, TRIANGLES, GREY = BareIsFive(BLACK_CELLS.name), ShadedCorners(), GreyAndNumbers()
