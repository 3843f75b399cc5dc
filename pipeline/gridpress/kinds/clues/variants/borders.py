"""Marks where cells meet: dots and letters on a side, and quadruples on a corner."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gridpress.kinds.clues.numbers import NUMBER
from gridpress.kinds.clues.variants.base import (
    Symbol,
    VariantKind,
    cells_round,
    digits_in,
    digits_text,
    texts_at,
)
from gridpress.kinds.colours import colour_of, name_of
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK, WHITE, Colour, Depth, Mark, Pen, Text, middle


class OnSide(VariantKind):
    valued = True

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        if len(clue.cells) != 2 or clue.cells[1] not in grid.neighbours[clue.cells[0]]:
            raise self.fault(clue, "must lie between two cells that share a side")
        return super().spelt(clue, grid)


class Dots(OnSide):
    open = False

    def __init__(self, name: str, rule: str, fill: Colour, ink: Colour) -> None:
        super().__init__(name, f"{name}s", rule)
        self.symbol, self.ink = Symbol("circle", 0.26, Pen(), fill, Depth.OVER), ink

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            dot = self.symbol.on(clue.cells, clue)
            if clue.value is None:
                yield dot
                continue
            yield replace(dot, width=0.38, height=0.38)
            text = str(clue.value)
            yield Text(at=dot.at, cells=dot.cells, text=text, size=0.28, colour=self.ink, clue=clue)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for dot in self.symbol.among(marks):
            cells, texts = cells_round(dot.at, 2, grid), texts_at(marks, dot.at)
            if cells and len(texts) < 2 and all(NUMBER.fullmatch(mark.text) for mark in texts):
                value = int(texts[0].text) if texts else None
                yield Found((Clue(self.name, cells, value),), (dot, *texts))

    def customary(self, marks: Sequence[Mark], grid: Grid) -> Iterable[Found]:
        """A number in a dot might be a sum as well as a difference."""
        colour = name_of(self.symbol.fill)
        bare = (found for found in self.find(marks, grid) if not found.marks[1:])
        return [found for found in bare if name_of(colour_of(found.marks[0])) == colour]


class Letters(OnSide):
    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        letter = {"X": "X", "10": "X", "V": "V", "5": "V"}.get(str(clue.value).upper())
        if not letter:
            raise self.fault(clue, "needs the value X or V")
        return super().spelt(replace(clue, value=letter), grid)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            at, text = middle(clue.cells), str(clue.value)
            yield Text(
                at=at, cells=clue.cells, text=text, size=0.36, bold=True, backing=WHITE, clue=clue
            )

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for mark in (mark for mark in marks if isinstance(mark, Text) and not mark.angle):
            if mark.text.upper() in ("X", "V") and (cells := cells_round(mark.at, 2, grid)):
                yield Found((Clue(self.name, cells, mark.text),), (mark,))


class Quadruples(VariantKind):
    value_key = "digits"
    valued = True
    symbol = Symbol("circle", 0.5, Pen(), WHITE, Depth.OVER)

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        clue = super().spelt(replace(clue, value=self.digits(clue)), grid)
        if clue.cells != cells_round(middle(clue.cells), 4, grid):
            raise self.fault(clue, "needs the four cells around a corner")
        if len(self.digits(clue)) > 4:
            raise self.fault(clue, "has more than four digits")
        return clue

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            text, ring = digits_text(clue.value, puzzle.grid), self.symbol.on(clue.cells, clue)
            yield replace(ring, width=max(0.46, 0.2 + 0.15 * len(text)), height=0.46)
            yield Text(at=ring.at, cells=clue.cells, text=text, size=0.26, clue=clue)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        large = replace(self.symbol, size=0.8)
        for ring in dict.fromkeys((*self.symbol.among(marks), *large.among(marks))):
            cells, texts = cells_round(ring.at, 4, grid), texts_at(marks, ring.at)
            digits = digits_in(texts[0].text, grid) if len(texts) == 1 else ()
            if cells and 0 < len(digits) <= 4:
                yield Found((Clue(self.name, cells, digits),), (ring, *texts))


WHITE_DOTS = Dots("white-dot", "difference", WHITE, BLACK)
BLACK_DOTS = Dots("black-dot", "ratio", BLACK, WHITE)
XV = Letters("xv", "xv", "xv")
QUADRUPLES = Quadruples("quadruple", "quadruples", "quadruple")
