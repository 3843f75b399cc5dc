"""White and black circles, each of which may hold a number."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from gridpress.kinds.clues.numbers import number_text, numbers_in
from gridpress.kinds.clues.pearls import circles_in
from gridpress.model.clue import Clue, Compound, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.kinds import CellKind, Found
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK, WHITE, Depth, Mark, Pen, Shape, Weight, cell_at

_TOKEN = re.compile(r"([wo○b*x●]?)([0-9]{1,6}|\??)([wo○b*x●]?)")


@dataclass(frozen=True, slots=True)
class ColouredCircle(Compound):
    black: bool
    number: int | None = None

    def __str__(self) -> str:
        return f"{'wb'[self.black]}{'' if self.number is None else self.number}"


def circle_of(clue: Clue) -> ColouredCircle:
    assert isinstance(clue.value, ColouredCircle)
    return clue.value


class ColouredCircles(CellKind):
    name = "coloured circle"

    def parse(self, token: str) -> Value:
        match = _TOKEN.fullmatch(token.lower())
        if not match or len(colour := match[1] + match[3]) != 1:
            raise InputError(
                f"'{token[:20]}' is not a circle; write w for white or b for black, then any "
                "number (w4, b5), or . for an empty cell"
            )
        return ColouredCircle(colour not in "wo○", int(match[2]) if match[2].isdigit() else None)

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        value = clue.value
        if len(clue.cells) != 1 or not isinstance(value, ColouredCircle) or (value.number or 0) < 0:
            raise InputError(f"the circle at {clue.place} must be white or black, in one cell")
        if value.number == 0:  # links spell a circle with no number so
            raise InputError(f"the circle at {clue.place} cannot hold 0; leave the number out")
        return clue

    def describe(self, clue: Clue) -> Message:
        circle = circle_of(clue)
        said = say("clue.coloured", "the {colour} {what} at {cell}", cell=clue.place)
        colour = word("black") if circle.black else word("white")
        return said(colour=colour, what=circle.number or word("circle"))

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            circle = circle_of(clue)
            fill, ink = (BLACK, WHITE) if circle.black else (WHITE, BLACK)
            text, pen = number_text(clue.cells[0], circle.number, clue), Pen(width=Weight.MEDIUM)
            disc = Shape(
                at=text.at, cells=clue.cells, width=0.74, height=0.74, fill=fill, clue=clue
            )
            yield replace(disc, pen=pen, layer=Depth.TEXT)  # the loop runs behind it
            if circle.number:
                yield replace(text, size=min(0.5, round(0.9 / len(text.text), 2)), colour=ink)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """A number that cannot be seen on its circle is not taken."""
        numbers = numbers_in(marks)
        circles: dict[tuple[int, int], list[tuple[Shape, str]]] = {}
        for mark, colour in circles_in(marks, grid):
            circles.setdefault(cell_at(mark.at), []).append((mark, colour))
        for cell, own in circles.items():
            if len({colour for _, colour in own}) == 1:
                black, taken = own[0][1] == "black", list[Mark](mark for mark, _ in own)
                value, text = numbers.get(cell, (None, None))
                number = None
                if text and value != 0 and text.colour != (BLACK if black else WHITE):
                    number = value if isinstance(value, int) else None
                    taken.append(text)
                clue = Clue(self.name, (cell,), ColouredCircle(black, number))
                yield Found((clue,), tuple(taken))


COLOURED_CIRCLES = ColouredCircles()
