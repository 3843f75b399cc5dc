"""Numbers with arrows, each written as `direction,number`."""

from gridpress.formats.puzzlink.arrows import DIRECTIONS, direction_and_number, pointing
from gridpress.formats.pzprv3.blocks import Clues
from gridpress.formats.pzprv3.lines import number
from gridpress.kinds.clues.arrows import ARROW_NUMBERS
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle


class ArrowTokens(Clues):
    def parse(self, token: str) -> Clue | None:
        if token == ".":
            return None
        direction, comma, count = token.partition(",")
        if not comma or number(direction) >= len(DIRECTIONS):
            raise InputError(f"'{token[:20]}' is not a direction from 0 to 4, a comma and a number")
        return Clue(
            self.kind, (), pointing(int(direction), None if count == "-" else number(count))
        )

    def tokens(self, puzzle: Puzzle) -> dict[Cell, Value]:
        each = {clue.cells[0]: direction_and_number(clue) for clue in puzzle.of_kind(self.kind)}
        return {cell: f"{way},{'-' if n is None else n}" for cell, (way, n) in each.items()}


ARROWS = ArrowTokens(ARROW_NUMBERS.name)
