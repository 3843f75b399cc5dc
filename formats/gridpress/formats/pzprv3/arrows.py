"""Numbers with arrows, each written as `direction,number`."""

import re

from gridpress.formats.puzzlink.arrows import COLOURS, DIRECTIONS, direction_and_number, pointing
from gridpress.formats.pzprv3.blocks import Clues
from gridpress.formats.pzprv3.lines import number
from gridpress.kinds.clues.arrows import ARROW_NUMBERS
from gridpress.kinds.clues.coloured_arrows import COLOURED_ARROWS, Coloured, split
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
        return {clue.cells[0]: self.token(clue) for clue in puzzle.of_kind(self.kind)}

    def token(self, clue: Clue) -> str:
        way, count = direction_and_number(clue)
        return f"{way},{'-' if count is None else count}"


class ColouredArrowTokens(ArrowTokens):
    """A comma and a colour follow. The editor adds 4 to that when a solver ticks the clue off."""

    def parse(self, token: str) -> Clue | None:
        if token == "." or re.fullmatch("[0-4],-1,[04]", token):
            return None
        match = re.fullmatch("(.*,.*),([012456])", token)
        if not match or not (plain := super().parse(match[1])):
            raise InputError(f"'{token[:20]}' is not a direction, a number and a colour")
        return Clue(self.kind, (), Coloured(COLOURS[int(match[2]) % 4], plain.value))

    def token(self, clue: Clue) -> str:
        colour, plain = split(clue)
        return f"{super().token(plain)},{COLOURS.index(colour)}"


ARROWS = ArrowTokens(ARROW_NUMBERS.name)
WITH_COLOURS = ColouredArrowTokens(COLOURED_ARROWS.name)
