"""White and black circles, each written as `colour,number`, with -2 for no number."""

from gridpress.formats.pzprv3.blocks import Clues
from gridpress.formats.pzprv3.lines import number
from gridpress.kinds.clues.coloured_circles import COLOURED_CIRCLES, ColouredCircle, circle_of
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle


class CircleTokens(Clues):
    def parse(self, token: str) -> Clue | None:
        if token == ".":
            return None
        colour, comma, count = token.partition(",")
        if not comma or colour not in ("0", "1"):
            raise InputError(f"'{token[:20]}' is not a colour (0 or 1), a comma and a number")
        circle = ColouredCircle(colour == "1", None if count == "-2" else number(count))
        return Clue(self.kind, (), circle)

    def tokens(self, puzzle: Puzzle) -> dict[Cell, Value]:
        each = {clue.cells[0]: circle_of(clue) for clue in puzzle.of_kind(self.kind)}
        return {cell: f"{circle.black:d},{circle.number or -2}" for cell, circle in each.items()}


CIRCLES = CircleTokens(COLOURED_CIRCLES.name)
