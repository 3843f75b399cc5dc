"""A layer of ships: shading, in which each cell is drawn as the part of its ship that it is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from gridpress.kinds.clues.ships import SHIP_PARTS, WATER, part_at, part_mark, parts_in
from gridpress.kinds.layers.cells import Shading, code_text, line_of, tokens_of
from gridpress.model.grid import Cell
from gridpress.model.layer import Term, Terms
from gridpress.model.progress import Progress
from gridpress.model.puzzle import Code, Puzzle, Solution
from gridpress.model.sheet import GREY, Mark, centre, centred_in


def shown_cells(puzzle: Puzzle) -> set[Cell]:
    """The ship cells that the puzzle gives."""
    return {clue.cells[0] for clue in puzzle.of_kind(SHIP_PARTS.name) if clue.value != WATER}


@dataclass(frozen=True)
class Ships(Shading):
    terms: Terms = Terms(  # noqa: RUF009 - a tuple
        Term("a ship cell", "ship cells", "ship cell"), Term("water", "water", "water cell")
    )

    name = key = "ships"
    typed_as_clues = True
    code_reading = (
        "Give the place of each ship cell, counted from the left or the top, or 0 if there is none."
    )

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        """In grey, beside the black parts that were given."""
        ships = {*compress(puzzle.grid.cells, solution)}
        drawn = {clue.cells[0] for clue in puzzle.of_kind(SHIP_PARTS.name) if clue.value}
        marks = (part_mark(part_at(cell, ships), centre(cell)) for cell in sorted(ships - drawn))
        return [replace(mark, fill=GREY, answer=True) for mark in marks]

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        """Shaded, since which part a cell is may not be known yet."""
        drawn = {clue.cells[0] for clue in puzzle.of_kind(SHIP_PARTS.name)}
        rest = progress.only(
            c for c in puzzle.grid.cells if c not in drawn or progress.known.get(c)
        )
        return Shading().draw_progress(puzzle, rest)

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        cells = puzzle.grid.cells
        drawn = {centred_in(m.at) for m, part in parts_in(marks).items() if part != WATER}
        ships = drawn & {*cells} or {*compress(cells, super().find(marks, puzzle) or ())}
        shown = shown_cells(puzzle)
        return tuple(int(cell in ships or cell in shown) for cell in cells) if ships else None

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        """A cell may be typed as a clue is, so x is water here too."""
        tokens = tokens_of(puzzle.grid, lines)
        return tuple(int(t not in (".", "-", "_") and SHIP_PARTS.parse(t) != WATER) for t in tokens)

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        line = line_of(puzzle.grid, solution, code)
        return code_text([place for place, ship in enumerate(line, 1) if ship] or [0])
