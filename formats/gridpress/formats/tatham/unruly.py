"""Unruly. A letter skips some cells and then gives a 0, or as a capital a 1.

`z` only skips, and a last letter lands just past the grid. The option `u` forbids equal lines.
"""

from dataclasses import replace
from string import ascii_letters, ascii_lowercase

from gridpress.formats.codecs import adding
from gridpress.formats.tatham.games import Game, Parameters
from gridpress.kinds.clues.bits import GIVEN_BITS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.rules.runs.binary import LinesDiffer


class UnrulyGame(Game):
    options = "(?P<unique>u)?(?:d[ten])?"
    least = 6

    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        cells, bits, at = puzzle.grid.cells, {}, 0
        for letter in description:
            if letter not in ascii_letters:
                raise InputError(f"'{letter}' is not a clue; only letters belong here")
            at += ascii_letters.index(letter.lower())
            if letter not in "zZ":
                bits[at] = int(letter.isupper())
                at += 1
        if at != len(cells) + 1 or bits.pop(len(cells), None) is None:
            raise InputError(f"the clues do not fit a {puzzle.grid} grid; copy the ID again")
        puzzle = replace(puzzle, rules=(LinesDiffer.name,) if parameters["unique"] else ())
        return adding(puzzle, (Clue(GIVEN_BITS.name, (cells[at],), b) for at, b in bits.items()))

    def write_parameters(self, puzzle: Puzzle) -> str:
        return super().write_parameters(puzzle) + "u" * (LinesDiffer.name in puzzle.rules)

    def write(self, puzzle: Puzzle) -> str:
        given = {clue.cells[0]: clue.number for clue in puzzle.of_kind(GIVEN_BITS.name)}
        letters, gap = [], 0
        for bit in (*map(given.get, puzzle.grid.cells), 0):
            if bit is not None:
                piece = "z" * (gap // 25) + ascii_lowercase[gap % 25]
                letters.append(piece.upper() if bit else piece)
            gap = gap + 1 if bit is None else 0
        return "".join(letters)


UNRULY = UnrulyGame()
