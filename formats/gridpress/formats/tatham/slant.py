"""Slant, whose description is a clue or a gap for each point."""

from gridpress.formats.codecs import adding
from gridpress.formats.tatham.games import Game, Parameters
from gridpress.formats.tatham.spellings import OneCharacter
from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.model.puzzle import Puzzle

_DIGITS = OneCharacter.counting("01234", 0)


class SlantGame(Game):
    options = "(?:d[eh])?"
    least = 2

    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        values = _DIGITS.read(description, puzzle.grid.corners.cells).items()
        return adding(puzzle, (POINT_NUMBERS.at(point, n, puzzle.grid) for point, n in values))

    def write(self, puzzle: Puzzle) -> str:
        return _DIGITS.write(POINT_NUMBERS.values(puzzle), puzzle.grid.corners.cells)


SLANT = SlantGame()
