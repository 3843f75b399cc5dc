"""Dominosa: its size is the highest number, and a number above 9 stands in brackets."""

import re

from gridpress.formats.codecs import adding
from gridpress.formats.tatham.games import Game, Parameters
from gridpress.kinds.clues.pips import PIPS, numbers_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle

_NUMBER = re.compile(r"([0-9])|\[([0-9]{2})(?:\]|\Z)")  # a last ] is lost as punctuation


class Dominosa(Game):
    options = "(?:d[tbhea]|a)?"
    square = True

    def grid(self, parameters: Parameters) -> Grid:
        highest = int(parameters["width"])
        return Grid.of(highest + 1, highest + 2)

    def write_parameters(self, puzzle: Puzzle) -> str:
        grid = puzzle.grid
        if grid.cols != grid.rows + 1 or grid.rows < 2 or puzzle.closed:
            raise InputError("any grid but a full one with one more column than rows")
        if numbers_of(puzzle.of_kind(PIPS.name)).start:
            raise InputError("a set that starts at 1")
        return str(grid.rows - 1)

    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        if stray := _NUMBER.sub("", description):
            raise InputError(f"'{stray[0]}' is not a number; copy the ID again")
        numbers, cells = _NUMBER.findall(description), puzzle.grid.cells
        if len(numbers) != len(cells):
            raise InputError(
                f"there should be {len(cells)} numbers, not {len(numbers)}; copy the ID again"
            )
        each = zip(cells, numbers, strict=True)
        return adding(puzzle, (Clue(PIPS.name, (cell,), int(a or b)) for cell, (a, b) in each))

    def write(self, puzzle: Puzzle) -> str:
        numbers = (str(clue.value) for clue in puzzle.of_kind(PIPS.name))
        return "".join(f"[{number}]" if number[1:] else number for number in numbers)


DOMINOSA = Dominosa()
