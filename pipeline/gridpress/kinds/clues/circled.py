"""Numbers that stand in circles, to show that their cells stay unshaded."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gridpress.kinds.clues.numbers import NUMBERS, CellNumbers, number_text
from gridpress.kinds.clues.pearls import circles_in
from gridpress.kinds.colours import is_plain
from gridpress.model.clue import Clue, Value
from gridpress.model.grid import Cell, Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import WHITE, Fill, Mark, Shape, Text, cell_at


class MaybeCircled(CellNumbers):
    """Plain numbers, which other people's drawings may have on discs."""

    discs: tuple[str, ...] = ("white", "black")

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """The circle is optional, and an empty one is a `?`."""
        circles = {
            cell_at(m.at): m for m, colour in circles_in(marks, grid) if colour in self.discs
        }
        for found in super().find(marks, grid):
            circle = circles.get(found.clues[0].cells[0])
            yield replace(found, marks=(*found.marks, circle)) if circle else found
        written = {cell_at(mark.at) for mark in marks if isinstance(mark, Text)}
        for cell, circle in circles.items():
            if cell not in written:
                yield Found((Clue(self.name, (cell,)),), (circle,))


class Areas(MaybeCircled):
    zero_is_blank = True  # no region is empty

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Circles are a style only if every number has one. A few may be a variant's marks."""
        found = list(super().find(marks, grid))
        styled = all(any(isinstance(mark, Shape) for mark in each.marks) for each in found)
        return iter(found) if styled else CellNumbers.find(self, marks, grid)


class CircledNumbers(MaybeCircled):
    discs = ("white",)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            text = number_text(clue.cells[0], clue.value, clue)
            yield Shape(
                at=text.at, cells=clue.cells, width=0.82, height=0.82, fill=WHITE, clue=clue
            )
            yield replace(text, size=min(0.56, round(1 / len(text.text), 2)))


class Circles(CircledNumbers):
    """A `?` is drawn as an empty circle, and may be typed as one."""

    def parse(self, token: str) -> Value:
        return None if token in ("o", "O", "○") else super().parse(token)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        marks = super().draw(clues, puzzle)
        return [mark for mark in marks if not (isinstance(mark, Text) and mark.text == "?")]


class Islands(CircledNumbers):
    zero_is_blank = True

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Some setters fill every island's cell, or its circle."""
        filled = [m for m in marks if isinstance(m, Fill) and len(m.cells) == 1 and is_plain(m)]
        grounds: dict[Cell, Mark] = {mark.cells[0]: mark for mark in filled}
        grounds |= {cell_at(m.at): m for m, colour in circles_in(marks, grid) if colour == "black"}
        islands = {found.clues[0].cells[0]: found for found in super().find(marks, grid)}
        styled = islands.keys() <= grounds.keys()
        for cell, found in islands.items():
            yield replace(found, marks=(*found.marks, grounds[cell])) if styled else found


ISLANDS = Islands(NUMBERS.name)
AREAS = Areas(NUMBERS.name)
CIRCLES = Circles(NUMBERS.name)
CIRCLED_NUMBERS = CircledNumbers(NUMBERS.name)
