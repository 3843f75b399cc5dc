"""A layer of objects, such as mines: shading, with a picture in place of the fill."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from gridpress.kinds.layers.cells import Shading
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.sheet import BLACK, Mark, Shape, centre, centred_in


@dataclass(frozen=True, kw_only=True)
class Objects(Shading):
    form: str  # the picture, from `draw.pictures` or `draw.shapes`
    size: float = 0.8

    def __post_init__(self) -> None:
        things = f"{self.terms.on.thing}s"
        reading = f"Give the length of each run of {things}, in order, or 0 if there is none."
        vars(self).update(name=things, key=things, code_reading=reading)

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        shape = Shape(at=(0, 0), form=self.form, width=self.size, height=self.size, pen=None)
        return [
            replace(shape, at=centre(cell), cells=(cell,), fill=BLACK, answer=True)
            for cell in compress(puzzle.grid.cells, solution)
        ]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        """Some setters shade the cells instead."""
        drawn = {centred_in(m.at) for m in marks if isinstance(m, Shape) and m.form == self.form}
        if not drawn:
            return super().find(marks, puzzle)
        return tuple(int(cell in drawn) for cell in puzzle.grid.cells)
