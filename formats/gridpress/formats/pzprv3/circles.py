"""The circles that a solver has entered: 1 is white and 2 is black."""

from dataclasses import replace

from gridpress.formats.pzprv3.blocks import FileBlock, entered_digit
from gridpress.formats.pzprv3.lines import FileLines, cell_rows
from gridpress.kinds.layers.circles import given_in
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle


def _circle(token: str) -> int:
    if (value := entered_digit(token)) > 2:
        raise InputError(f"'{token[:20]}' is in the answer; write 1 for white, 2 for black or .")
    return value


class EnteredCircles(FileBlock):
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        entered = lines.cells(puzzle.grid, _circle)
        if not any(entered.values()):
            return puzzle
        entered |= {cell: 1 + on for cell, on in given_in(puzzle).items()}
        if not all(entered.values()):
            remark = "the answer entered in this file is unfinished, so it was left out"
            return replace(puzzle, remarks=(*puzzle.remarks, remark))
        return replace(puzzle, solution=tuple(value - 1 for value in entered.values()))

    def write(self, puzzle: Puzzle) -> list[str]:
        given, answer = (
            given_in(puzzle),
            zip(puzzle.grid.cells, puzzle.solution or (), strict=False),
        )
        entered = {cell: 1 + on for cell, on in answer if cell not in given}
        return cell_rows(puzzle.grid, lambda cell: entered.get(cell, "."))


ENTERED_CIRCLES = EnteredCircles()
