"""Unequal, which is Futoshiki: each cell's given, and the neighbours that it is greater than."""

import re

from gridpress.formats.codecs import adding
from gridpress.formats.tatham.games import Game, Parameters, split
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.signs import SIGNS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name
from gridpress.model.puzzle import Puzzle

_STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


class Unequal(Game):
    options = "(?P<adjacent>a)?(?:d[tekxr])?"
    square = True
    least, most = 3, 31

    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        if parameters["adjacent"]:
            raise InputError(
                "the 'a' after the size means Adjacent, whose bars join consecutive digits; "
                "that is another puzzle than Futoshiki, and gridpress does not read it"
            )
        cells, clues = puzzle.grid.cells, []
        tokens = split(description.removesuffix(","), ",", len(cells), "cells")
        for cell, token in zip(cells, tokens, strict=True):
            found = re.fullmatch("([0-9]{1,2})([URDL]{0,4})", token)
            if not found:
                raise InputError(f"the '{token[:20]}' at {cell_name(cell)} is not a clue")
            if given := int(found[1]):
                clues.append(Clue(GIVENS.name, (cell,), given))
            for down, across in map(_STEPS.__getitem__, found[2]):
                if (other := (cell[0] + down, cell[1] + across)) not in puzzle.grid:
                    raise InputError(f"a sign at {cell_name(cell)} points out of the grid")
                clues.append(SIGNS.between(other, cell))
        return adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        givens = {clue.cells[0]: clue.value for clue in puzzle.of_kind(GIVENS.name)}
        signs, text = {clue.cells for clue in puzzle.of_kind(SIGNS.name)}, ""
        for r, c in puzzle.grid.cells:
            ways = (way for way, (y, x) in _STEPS.items() if ((r + y, c + x), (r, c)) in signs)
            text += f"{givens.get((r, c), 0)}{''.join(ways)},"
        return text


UNEQUAL = Unequal()
