"""Towers, which is Skyscrapers: the top, bottom, left and right margins, then any givens."""

from gridpress.formats.codecs import adding
from gridpress.formats.tatham.games import CellGame, Parameters, split
from gridpress.formats.tatham.spellings import NUMBERS
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle


class Towers(CellGame):
    square = True

    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        outside, comma, givens = description.partition(",")
        margins, clues = puzzle.grid.margins, []
        tokens = split(outside, "/", len(margins), "places round the grid")
        for margin, token in zip(margins, tokens, strict=True):
            if token:
                clues.append(clue := Clue(OUTSIDE.name, (), NUMBERS.value(token), origin=(margin,)))
                if clue.value is None:
                    raise InputError(f"the '{token[:20]}' at {clue.place} is not a clue")
        puzzle = adding(puzzle, clues)
        return super().read(parameters, givens, puzzle) if comma else puzzle

    def write(self, puzzle: Puzzle) -> str:
        tokens = dict.fromkeys(puzzle.grid.margins, "")
        for clue in puzzle.of_kind(OUTSIDE.name):
            if not 1 <= (clue.number or 0) <= puzzle.grid.rows:
                raise InputError(str(OUTSIDE.describe(clue)))
            tokens[clue.origin[0]] = str(clue.value)
        givens = f",{super().write(puzzle)}" if puzzle.of_kind(self.kind) else ""
        return "/".join(tokens.values()) + givens


TOWERS = Towers("given", NUMBERS, "(?:d[ehxu])?", least=3, most=9)
