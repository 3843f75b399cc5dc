"""An answer of mines: shading, with a picture in place of the fill."""

from collections.abc import Iterable, Sequence
from itertools import compress

from gridpress.clues.answers import Shading
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.sheet import BLACK, Mark, Shape, centre, centred_in


class Mines(Shading):
    name = "mines"
    code_reading = "Give the length of each run of mines, in order, or 0 if there is none."

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        return [
            Shape(
                at=centre(cell),
                cells=(cell,),
                form="mine",
                width=0.8,
                height=0.8,
                pen=None,
                fill=BLACK,
                answer=True,
            )
            for cell in compress(puzzle.grid.cells, solution)
        ]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        """Some setters shade the cells instead."""
        mines = {centred_in(m.at) for m in marks if isinstance(m, Shape) and m.form == "mine"}
        if not mines:
            return super().find(marks, puzzle)
        return tuple(int(cell in mines) for cell in puzzle.grid.cells)
