"""Filling, which is Fillomino with no region above nine cells, and Galaxies."""

from dataclasses import replace
from string import ascii_letters, ascii_lowercase

from gridpress.formats.codecs import adding
from gridpress.formats.tatham.games import CellGame, Game, Parameters
from gridpress.formats.tatham.spellings import OneCharacter
from gridpress.kinds.clues.centres import CENTRES, COLOURS, dot_at, point_of, points_of
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_RUN = 25  # the empty places that z stands for


class FillingGame(CellGame):
    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        """Older IDs have a 0 for each empty cell."""
        puzzle = super().read(parameters, description.replace("0", "a"), puzzle)
        return replace(puzzle, rules=(*puzzle.rules, "up-to-nine"))


class GalaxyDots(Game):
    """A letter counts the empty places before a dot, from `a` for none. A capital's is black."""

    options = "(?:d[nu])?"
    least = 3

    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        points, at, dots = points_of(puzzle.grid), 0, []
        for letter in description:
            if letter not in ascii_letters or letter == "Z":
                raise InputError(f"'{letter}' cannot stand among the dots")
            at += ascii_lowercase.index(letter.lower())
            if letter != "z":
                if at >= len(points):
                    raise InputError(f"there are dots beyond the {puzzle.grid} grid")
                dots.append(dot_at(points[at], COLOURS[letter.isupper()]))
                at += 1
        return adding(puzzle, dots)

    def write(self, puzzle: Puzzle) -> str:
        black = {point_of(dot): dot.value == "black" for dot in puzzle.of_kind(CENTRES.name)}
        text, gap = "", 0
        for point in points_of(puzzle.grid):
            if point in black:
                letter = ascii_lowercase[gap % _RUN]
                text += "z" * (gap // _RUN) + (letter.upper() if black[point] else letter)
            gap = 0 if point in black else gap + 1
        return text


FILLING = FillingGame("number", OneCharacter.counting("123456789", 1))
GALAXIES = GalaxyDots()
