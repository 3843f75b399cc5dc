"""A layer that shades half of some cells. 0 is a white cell, and 1 to 4 name the shaded corner."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridpress.kinds.layers.cells import CellLayer, code_text, line_of, rows_of, runs, tokens_of
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name
from gridpress.model.layer import Term, Terms, Values
from gridpress.model.message import Message, say, word
from gridpress.model.progress import Progress
from gridpress.model.puzzle import Code, Puzzle, Solution
from gridpress.model.sheet import Mark, Shape, centre, centred_in

CORNERS = TOP_LEFT, BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT = range(1, 5)
_NAMES = "", "top left", "bottom left", "bottom right", "top right"
_SIGNS = ".◤◣◢◥"
_TYPED = {sign: value for signs in (_SIGNS, "-FLJ7") for value, sign in enumerate(signs)}
_FORMS = {f"tri {corner}": corner for corner in CORNERS}


@dataclass(frozen=True)
class Triangles(CellLayer):
    name = key = "triangles"
    terms = Terms(Term("a triangle", "triangles", "triangle"), Term("white", "white", "white cell"))
    code_reading = (
        "Give the length of each run of cells with triangles, in order, or 0 if there is none."
    )

    def values(self, puzzle: Puzzle) -> range:
        return range(len(_SIGNS))

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        return [
            Shape(at=centre(c), cells=(c,), form=f"tri {n}", width=0.8, height=0.8, answer=True)
            for c, n in zip(puzzle.grid.cells, solution, strict=True)
            if n
        ]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        shapes = (mark for mark in marks if isinstance(mark, Shape) and mark.form in _FORMS)
        drawn = {centred_in(shape.at): _FORMS[shape.form] for shape in shapes}
        return tuple(drawn.get(cell, 0) for cell in puzzle.grid.cells) if drawn else None

    def to_text(self, puzzle: Puzzle, solution: Solution) -> list[str]:
        return [" ".join(_SIGNS[value] for value in row) for row in rows_of(puzzle.grid, solution)]

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        """Black cells may show their clues."""
        tokens = dict(zip(puzzle.grid.cells, tokens_of(puzzle.grid, lines), strict=True))
        for cell, token in tokens.items():
            if token not in _TYPED and cell not in puzzle.closed:
                raise InputError(
                    f"'{token[:20]}' is at {cell_name(cell)} in the solution; "
                    "write ◤ ◣ ◢ ◥ or F L J 7 for a triangle, else ."
                )
        return tuple(_TYPED.get(token, 0) for token in tokens.values())

    def to_json(self, puzzle: Puzzle, solution: Solution) -> object:
        return [line.replace(" ", "") for line in self.to_text(puzzle, solution)]

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        return code_text(runs(map(bool, line_of(puzzle.grid, solution, code))) or [0])

    def value_key(self, value: int, puzzle: Puzzle) -> str | int:
        return _SIGNS[value]

    def fact(self, left: Values, struck: Values) -> Message:
        if left == (0,):
            return say("triangles.white", "{who} {who|is|are} white")
        if left == tuple(CORNERS):
            return say("triangles.some", "{who} {who|has|each have} a triangle")
        corners = tuple(word(_NAMES[value]) for value in left if value)
        if 0 not in left:
            said = say("triangles.at", "{who} {who|has|each have} a triangle at the {corners:or}")
        else:
            said = say("triangles.only", "{who} can have a triangle only at the {corners:or}")
        return said(corners=corners)

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        yield from self.draw(puzzle, progress.values(puzzle.grid.cells))
        for cell in puzzle.board.cells:
            if progress.known.get(cell) == 0:
                yield progress.dot(cell)
            if cell in progress.new:
                yield progress.tag(cell, progress.known.get(cell) == TOP_RIGHT)
