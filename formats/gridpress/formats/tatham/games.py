"""What a game's codec does, and the usual one, whose description is a clue or a gap for each cell.

When reading, an error's cause follows "in this Solo game ID, ". When writing, it follows
"Tatham's Solo cannot hold ". A clue that is simply left out is reported by reading the ID back.
"""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass

from gridpress.formats.codecs import adding
from gridpress.formats.tatham.spellings import CellSpelling
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import MAX_SIDE, Grid
from gridpress.model.puzzle import Puzzle

Parameters = re.Match[str]


class Game(ABC):
    options = ""  # a pattern for all that may follow the size; name the groups that change rules
    square = False  # whether the size is one number
    least, most = 1, MAX_SIDE  # the sides that his program opens

    def read_parameters(self, text: str) -> Parameters:
        size = "(?P<width>[0-9]{1,4})" + ("" if self.square else "(?:x(?P<height>[0-9]{1,4}))?")
        if found := re.fullmatch(size + self.options, text):
            return found
        raise InputError(f"'{text[:30]}' is not a size with options that gridpress knows")

    def grid(self, parameters: Parameters) -> Grid:
        width = parameters["width"]
        return Grid.of(int(parameters.groupdict().get("height") or width), int(width))

    def write_parameters(self, puzzle: Puzzle) -> str:
        rows, cols = puzzle.grid.rows, puzzle.grid.cols
        if self.square and rows != cols:
            raise InputError("a grid that is not square")
        if min(rows, cols) < self.least:
            raise InputError(f"a grid with fewer than {self.least} cells a side")
        if max(rows, cols) > self.most:
            raise InputError(f"a grid with more than {self.most} cells a side")
        return str(cols) if self.square else f"{cols}x{rows}"

    @abstractmethod
    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        """The empty puzzle, with the ID's clues and rules added."""

    @abstractmethod
    def write(self, puzzle: Puzzle) -> str:
        """The description."""


@dataclass
class CellGame(Game):
    kind: str
    spelling: CellSpelling
    options: str = ""
    least: int = 1
    most: int = MAX_SIDE

    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        values = self.spelling.read(description, puzzle.grid.cells).items()
        return adding(puzzle, (Clue(self.kind, (cell,), value) for cell, value in values))

    def write(self, puzzle: Puzzle) -> str:
        values = {clue.cells[0]: clue.value for clue in puzzle.of_kind(self.kind)}
        return self.spelling.write(values, puzzle.grid.cells)


def split(text: str, mark: str, count: int, what: str) -> list[str]:
    """Exactly so many pieces."""
    if len(pieces := text.split(mark)) != count:
        raise InputError(f"there should be {count} {what}, not {len(pieces)}; copy the ID again")
    return pieces
