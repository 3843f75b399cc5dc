"""A layer that puts a black or a white circle in every cell. Black counts as shaded."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from gridpress.kinds.clues.pearls import GIVEN_CIRCLES, circle_at, circles_in
from gridpress.kinds.layers.cells import Shading, tokens_of
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.layer import Term, Terms
from gridpress.model.message import Message
from gridpress.model.progress import NUMBERS, WEDGES, Progress
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.sheet import Mark, Pen, Shape, cell_at


def given_in(puzzle: Puzzle) -> dict[Cell, int]:
    return {c.cells[0]: int(c.value == "black") for c in puzzle.of_kind(GIVEN_CIRCLES.name)}


@dataclass(frozen=True)
class BlackAndWhite(Shading):
    terms: Terms = Terms(  # noqa: RUF009 - a tuple
        Term("black", "black", "black circle"), Term("white", "white", "white circle")
    )

    name = key = "circles"
    typed_as_clues = True
    code_reading = "Give the length of each run of black circles, in order, or 0 if there is none."

    def _added(self, puzzle: Puzzle, values: Mapping[Cell, int], size: float) -> list[Shape]:
        given = given_in(puzzle)
        return [
            replace(circle_at(cell, "black" if on else "white", size), answer=True)
            for cell, on in values.items()
            if cell not in given
        ]

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        """With a thin outline, as an editor's answer check looks for no other."""
        added = self._added(puzzle, dict(zip(puzzle.grid.cells, solution, strict=True)), 0.7)
        return [replace(each, pen=Pen()) for each in added]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        """Some setters shade the black cells instead, and may leave out those that are given."""
        cells, known = puzzle.grid.cells, given_in(puzzle)
        known |= {cell_at(m.at): int(c == "black") for m, c in circles_in(marks, puzzle.grid)}
        if len(known) == len(cells):
            return tuple(known[cell] for cell in cells)
        shaded = super().find(marks, puzzle)
        return shaded and tuple(on | known.get(c, 0) for c, on in zip(cells, shaded, strict=True))

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        tokens = ("w" if token in (".", "-") else token for token in tokens_of(puzzle.grid, lines))
        try:
            return tuple(int(GIVEN_CIRCLES.parse(token) == "black") for token in tokens)
        except InputError as error:
            raise InputError(f"in the solution, {error}") from None

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        """Smaller than those that are given, which leaves a corner for the step's number."""
        known, given = progress.known, given_in(puzzle)
        yield from self._added(puzzle, {c: known[c] for c in puzzle.grid.cells if c in known}, 0.42)
        yield from (progress.tag(c) for c in puzzle.grid.cells if c in progress.new.keys() - given)

    def legend(self, progress: Progress) -> Iterable[Message]:
        return (NUMBERS if progress.fine else WEDGES,)
