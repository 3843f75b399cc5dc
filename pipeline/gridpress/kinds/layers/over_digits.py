"""Layers that lie over a grid of digits. A spot that is a cell has its layer's key as well."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from math import dist
from typing import cast

from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import LoopThroughCells
from gridpress.model.grid import Cell
from gridpress.model.layer import Term, Terms
from gridpress.model.message import Message, word
from gridpress.model.progress import DOTS, Progress
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.sheet import WHITE, Colour, Depth, Line, Mark, Pen, Role, Text, cell_at

PALE = "#e0e0e0"  # paler than any grey clue that may lie on it
SIGNS = Message(
    "walk-modifiers", "{sign} marks {one}, and a dot in that corner a cell known not to be one."
)


@dataclass(frozen=True)
class ShadingOverDigits(Shading):
    colour: Colour = PALE

    dot_at = 0.08, 0.5  # in a walkthrough, within a cell that is known to be unshaded

    def at(self, cells: Iterable[Cell]) -> list[Spot]:
        return [(row, col, self.key) for row, col in cells]

    def spots(self, puzzle: Puzzle) -> Sequence[Spot]:
        return self.at(puzzle.grid.cells)

    def closed(self, puzzle: Puzzle) -> Collection[Spot]:
        return self.at(puzzle.closed)

    def spot_key(self, spot: Spot, puzzle: Puzzle) -> str:
        """Such as "r1c1 shaded", since "r1c1" is the digit."""
        return f"{super().spot_key(spot, puzzle)} {self.key}"

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        yield from self.draw(puzzle, progress.values(self.spots(puzzle)))
        for spot, value in progress.known.items():
            if not value:
                row, col = cell = cast(Cell, spot[:2])
                x, y = self.dot_at
                yield replace(progress.dot(cell), at=(col + x, row + y), width=0.1, height=0.1)

    def legend(self, progress: Progress) -> Iterable[Message]:
        return (DOTS(off=word(self.terms.off.one)),)


@dataclass(frozen=True)
class Modifiers(ShadingOverDigits):
    """Cells whose digits count for more or less."""

    noun: str = "doubler"
    sign: str = "×2"

    dot_at = 0.92, 0.92

    def __post_init__(self) -> None:
        one, many = f"a {self.noun}", f"{self.noun}s"
        off = Term(f"not {one}", f"not {many}", "ordinary cell")
        vars(self).update(name=many, key=many, terms=Terms(Term(one, many, self.noun), off))

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        for (row, col), on in zip(puzzle.grid.cells, solution, strict=True):
            if on:
                yield Text(
                    role=Role.CORNER_TEXT,
                    cells=((row, col),),
                    at=(col + 0.95, row + 0.83),
                    text=self.sign,
                    size=0.28,
                    bold=True,
                    align="right",
                    backing=WHITE,
                    answer=True,
                )

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        signed = {cell_at(m.at) for m in marks if isinstance(m, Text) and m.text == self.sign}
        return tuple(int(cell in signed) for cell in puzzle.grid.cells) if signed else None

    def legend(self, progress: Progress) -> Iterable[Message]:
        return (SIGNS(sign=self.sign, one=word(self.terms.on.one)),)


class LoopOverDigits(LoopThroughCells):
    def look(self, puzzle: Puzzle) -> tuple[Pen, Depth]:
        return Pen("#d4d4d4", 0.3), Depth.UNDER

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        """Only the middle of each step is drawn, so that the digits stay clear."""
        for mark in super().draw_progress(puzzle, progress):
            if isinstance(mark, Line) and dist(*mark.points) == 1:
                (x, y), (x2, y2) = mark.points
                mark = replace(
                    mark, points=tuple((x + (x2 - x) * t, y + (y2 - y) * t) for t in (0.35, 0.65))
                )
            yield mark


SHADING = ShadingOverDigits()
LOOP = LoopOverDigits()
