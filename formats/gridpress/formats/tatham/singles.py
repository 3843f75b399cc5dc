"""Singles, which is Hitori with a number in every cell, none greater than the longer side."""

from string import ascii_letters

from gridpress.formats.tatham.games import CellGame
from gridpress.formats.tatham.spellings import OneCharacter
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name
from gridpress.model.puzzle import Puzzle


class Singles(CellGame):
    def write(self, puzzle: Puzzle) -> str:
        numbers = {clue.cells[0]: clue.number for clue in puzzle.of_kind(self.kind)}
        most = max(puzzle.grid.rows, puzzle.grid.cols)
        for cell in puzzle.grid.cells:
            if not 1 <= (numbers.get(cell) or 0) <= most:
                raise InputError(f"a cell without a number from 1 to {most} ({cell_name(cell)})")
        return super().write(puzzle)


SINGLES = Singles(
    "number", OneCharacter.counting(f"123456789{ascii_letters}", 1), "(?:d[ek])?", least=2, most=61
)
