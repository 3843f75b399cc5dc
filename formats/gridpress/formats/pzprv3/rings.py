"""Tapa's clues, such as `1,3` and `-,2`, in one grid with the answer."""

from gridpress.formats.pzprv3.blocks import Clues, CluesAndShading
from gridpress.kinds.clues.rings import RING_NUMBERS
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle


class ListedClues(Clues):
    def parse(self, token: str) -> Clue | None:
        if token == ".":
            return None
        if any(len(part) != 1 for part in token.split(",")):
            raise InputError(f"'{token[:20]}' is not a clue; write its numbers like 1,3")
        return Clue(self.kind, (), RING_NUMBERS.parse(token.replace("-", "?")))

    def tokens(self, puzzle: Puzzle) -> dict[Cell, Value]:
        return {
            clue.cells[0]: ",".join(RING_NUMBERS.token(clue.value)).replace("?", "-")
            for clue in puzzle.of_kind(self.kind)
        }


RINGS = CluesAndShading(ListedClues(RING_NUMBERS.name))
