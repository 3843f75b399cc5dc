"""White and black circles in cells."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid
from gridpress.model.kinds import CellKind, Found
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import (
    BLACK,
    WHITE,
    Mark,
    Pen,
    Role,
    Shape,
    Weight,
    cell_at,
    centre,
    centred_in,
)

_FILLS: dict[Value, str] = {"white": WHITE, "black": BLACK}
_TOKENS = dict.fromkeys("wo○1", "white") | dict.fromkeys("b*●2", "black")
_PEN = Pen(width=Weight.MEDIUM)


def circles_in(marks: Iterable[Mark], grid: Grid) -> Iterator[tuple[Shape, str]]:
    """Each plain white or black circle that fills much of a cell, with its colour."""
    for mark in marks:
        if not isinstance(mark, Shape) or mark.role is not Role.SYMBOL or mark.form != "circle":
            continue
        cell = centred_in(mark.at)
        if cell and cell in grid and 0.4 <= mark.width == mark.height <= 1:
            if mark.fill == BLACK:
                yield mark, "black"
            elif mark.fill in (WHITE, None) and mark.pen and not mark.pen.dash:
                yield mark, "white"


def circle_at(cell: Cell, colour: Value, size: float = 0.7) -> Shape:
    fill = _FILLS[colour]
    return Shape(at=centre(cell), cells=(cell,), width=size, height=size, pen=_PEN, fill=fill)


class Pearls(CellKind):
    name = "pearl"
    noun = "pearl"  # what messages call one

    def parse(self, token: str) -> Value:
        colour = _TOKENS.get(token.lower(), token.lower())
        if colour not in _FILLS:
            raise InputError(
                f"'{token[:20]}' is not a {self.noun}; write w for white, b for black or ."
            )
        return colour

    def token(self, value: Value) -> str:
        return str(value)[0]

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(clue.cells) != 1 or clue.value not in _FILLS:
            raise InputError(f"the {self.noun} at {clue.place} must be white or black, in one cell")
        return clue

    def describe(self, clue: Clue) -> Message:
        colour = word(str(clue.value))
        return say("clue.pearl", "the {colour} pearl at {cell}", colour=colour, cell=clue.place)

    def candidates(self, puzzle: Puzzle) -> Iterator[Iterable[Clue]]:
        return ([Clue(self.name, (cell,), c) for c in _FILLS] for cell in puzzle.board.cells)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return [replace(circle_at(clue.cells[0], clue.value), clue=clue) for clue in clues]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for mark, colour in circles_in(marks, grid):
            yield Found((Clue(self.name, (cell_at(mark.at),), colour),), (mark,))


class GivenCircles(Pearls):
    """Part of the answer. Formats spell them as they do pearls, so the kind keeps that name."""

    noun = "circle"

    def parse(self, token: str) -> Value:
        return "black" if token in ("#", "x", "X") else super().parse(token)

    def describe(self, clue: Clue) -> Message:
        colour = word(str(clue.value))
        return say(
            "clue.given-circle", "the {colour} circle at {cell}", colour=colour, cell=clue.place
        )


PEARLS = Pearls()
GIVEN_CIRCLES = GivenCircles()
