"""Rings round the digits of single cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import dist

from gridpress.kinds.clues.lines import ROW
from gridpress.kinds.clues.variants.base import Nook, Symbol, cells_round
from gridpress.kinds.clues.variants.cells import InCell
from gridpress.kinds.clues.variants.paths import ARROWS, BETWEEN_LINES, DOUBLE_ARROWS, PEA_LINES
from gridpress.kinds.colours import name_of
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Grid
from gridpress.model.kinds import Found
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import GREY, LIGHT, WHITE, Line, Mark, Pen, Role, Shape, Weight

SET_NAME = re.compile("[A-Z]")
_SET = Nook(1, 1, 0.26)
_RING = Symbol("circle", 0.84, Pen(), WHITE)
_RINGED = ARROWS, BETWEEN_LINES, DOUBLE_ARROWS, PEA_LINES
_PENS = {
    "distinct-circles": Pen(width=Weight.MEDIUM, dash=(0.1, 0.1)),
    "neighbour-sum": Pen(width=Weight.HEAVY),
    "odd-neighbours": Pen(GREY, 0.08),
    "odd-in-box": Pen(LIGHT, 0.13),
    "shaded-around": Pen(width=Weight.MEDIUM, dash=(0, 0.1)),
    "colour-seen": Pen(width=Weight.MEDIUM, dash=(0.36, 0.08)),
    "region-seen": Pen(width=Weight.MEDIUM, dash=(0.36, 0.08, 0, 0.08)),
    "region-count": Pen(GREY, 0.07, (0, 0.13)),
    "regions-near": Pen(LIGHT, 0.11, (0.3, 0.14)),
}


def ringed_cells(puzzle: Puzzle) -> set[Cell]:
    """Those in which a line or an arrow has a ring of its own."""
    marks = (mark for kind in _RINGED for mark in kind.draw(puzzle.of_kind(kind.name), puzzle))
    return {cell for mark in marks if isinstance(mark, Shape) for cell in mark.cells}


class CircledCells(InCell):
    shares_symbols = mimics = True  # the end of a line may be a counting circle too
    sample = Clue("circle", ROW[:1])

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        twins = [each for each in puzzle.of_kind(self.name) if {*clue.cells} & {*each.cells}]
        if clue.rules[1:] or len({each.rules or (self.default_rule,) for each in twins}) > 1:
            raise self.fault(clue, "can show only one rule")
        return super().normalise(clue, puzzle)

    def describe(self, clue: Clue) -> Message:
        return say("clue.ring", "the circle at {cell}", cell=clue.place)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        ringed = ringed_cells(puzzle)
        for clue in clues:
            pen = next((_PENS[rule] for rule in clue.rules if rule in _PENS), _RING.pen)
            ring = replace(_RING.on(clue.cells, clue), pen=pen)
            doubled = replace(ring, width=0.94, height=0.94, fill=None)
            yield doubled if clue.cells[0] in ringed else ring
            if clue.value is not None:
                yield _SET.text(clue.cells[0], str(clue.value), clue, WHITE)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """A plain grey disc is an odd cell, and a ring where an arrow starts is its bulb."""
        starts = [m.points[0] for m in marks if isinstance(m, Line) and m.role is Role.ARROW]
        letters = {c: m for c, m in _SET.texts(marks, grid).items() if SET_NAME.fullmatch(m.text)}
        for mark in marks:
            if isinstance(mark, Shape) and (mark.role, mark.form) == (Role.SYMBOL, "circle"):
                large = all(0.55 < size < 1.05 for size in (mark.width, mark.height))
                tint = name_of(mark.fill or WHITE)
                shows = mark.pen or tint not in ("white", "grey")
                bulb = any(dist(start, mark.at) < 0.5 for start in starts)
                if large and shows and not bulb and (cells := cells_round(mark.at, 1, grid)):
                    if letter := letters.get(cells[0]):
                        yield Found((Clue(self.name, cells, letter.text),), (mark, letter))
                    else:
                        yield Found((Clue(self.name, cells),), (mark,))


CIRCLES = CircledCells("circle", "circles", "counting-circles")
