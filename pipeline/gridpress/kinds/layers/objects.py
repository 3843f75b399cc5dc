"""A layer of objects, such as mines: shading, with a picture in place of the fill."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress, count

from gridpress.kinds.layers.cells import Shading, code_text, line_of, tokens_of
from gridpress.model.puzzle import Code, Puzzle, Solution
from gridpress.model.sheet import BLACK, WHITE, Mark, Pen, Shape, Weight, centre, centred_in

_OUTLINE = Pen(width=Weight.MEDIUM)


@dataclass(frozen=True, kw_only=True)
class Objects(Shading):
    form: str  # the picture, from `draw.pictures` or `draw.shapes`
    size: float = 0.8
    hollow: bool = False  # whether it is drawn in outline
    also: tuple[str, ...] = ()  # other forms that a drawing may have for it
    signs: str = ""  # what a typed solution may have for it, besides #

    def __post_init__(self) -> None:
        things = f"{self.terms.on.thing}s"
        reading = f"Give the length of each run of {things}, in order, or 0 if there is none."
        vars(self).update(name=things, key=things, code_reading=reading)

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        shape = Shape(at=(0, 0), form=self.form, width=self.size, height=self.size, pen=None)
        shape = (
            replace(shape, pen=_OUTLINE, fill=WHITE) if self.hollow else replace(shape, fill=BLACK)
        )
        return (
            replace(shape, at=centre(cell), cells=(cell,), answer=True)
            for cell in compress(puzzle.grid.cells, solution)
        )

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        """Some setters shade the cells instead."""
        forms = self.form, *self.also
        drawn = {centred_in(m.at) for m in marks if isinstance(m, Shape) and m.form in forms}
        if not drawn:
            return super().find(marks, puzzle)
        return tuple(int(cell in drawn) for cell in puzzle.grid.cells)

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        """Closed cells may show their clues, even as # if letters stand for the objects."""
        if not self.signs:
            return super().from_text(puzzle, lines)
        tokens = dict(zip(puzzle.grid.cells, tokens_of(puzzle.grid, lines), strict=True))
        lettered = {cell for cell, token in tokens.items() if token in set(self.signs)}
        tokens |= {cell: "." for cell in puzzle.closed if lettered or tokens[cell] != "#"}
        tokens |= dict.fromkeys(lettered, "#")
        rows = [" ".join(tokens[cell] for cell in row) for row in puzzle.grid.row_cells]
        return super().from_text(puzzle, rows)


@dataclass(frozen=True, kw_only=True)
class LoneObjects(Objects):
    """Objects that never touch. Every run of them is 1 long, so a code gives their places."""

    def __post_init__(self) -> None:
        super().__post_init__()
        reading = f"Give the place of each {self.terms.on.thing}, counted from the left or the top."
        vars(self).update(code_reading=reading)

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        return code_text([*compress(count(1), line_of(puzzle.grid, solution, code))] or [0])
