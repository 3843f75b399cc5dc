"""A layer of objects, such as mines: shading, with a picture in place of the fill."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress, count

from gridpress.kinds.layers.cells import Shading, code_text, line_of
from gridpress.model.puzzle import Code, Puzzle, Solution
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


@dataclass(frozen=True, kw_only=True)
class LoneObjects(Objects):
    """Objects that never touch. Every run of them is 1 long, so a code gives their places."""

    def __post_init__(self) -> None:
        super().__post_init__()
        reading = f"Give the place of each {self.terms.on.thing}, counted from the left or the top."
        vars(self).update(code_reading=reading)

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        return code_text([*compress(count(1), line_of(puzzle.grid, solution, code))] or [0])
