"""Numbers in the margin. `origin` is the margin cell, and `cells` its line, nearest first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from gridpress.kinds.clues.numbers import number_text, numbers_in
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.letters import letter_of, value_of
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark

PLACES = {
    "above": Message("clue-above", "the {clue} above column {number}"),
    "below": Message("clue-below", "the {clue} below column {number}"),
    "left": Message("clue-left", "the {clue} left of row {number}"),
    "right": Message("clue-right", "the {clue} right of row {number}"),
}


class OutsideNumbers(ClueKind):
    name = "outside"
    key = "outside"
    disjoint = True
    alike = True
    letters = ""  # what is written for the numbers from 1 up, if not themselves

    def parse(self, token: str) -> Value:
        return value_of(token, self.letters) if self.letters else super().parse(token)

    def token(self, value: Value) -> str:
        return letter_of(value, self.letters) if isinstance(value, int) else super().token(value)

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        line = puzzle.grid.facing(clue.origin[0]) if len(clue.origin) == 1 else ()
        if not line:
            raise InputError(f"the outside clue at {clue.place} faces no row or column")
        if clue.value is not None and (clue.number is None or clue.number < 0):
            raise InputError(f"the outside clue at {clue.place} must be a number from 0 up")
        return clue if clue.cells == line else replace(clue, cells=line)

    def describe(self, clue: Clue) -> Message:
        (row, col), (first_row, first_col) = clue.origin[0], clue.cells[0]
        if col == first_col:
            side, index = "above" if row < first_row else "below", col
        else:
            side, index = "left" if col < first_col else "right", row
        return PLACES[side](clue=self.token(clue.value), number=index + 1)

    def candidates(self, puzzle: Puzzle) -> Iterator[Iterable[Clue]]:
        for margin in puzzle.grid.margins:
            line = puzzle.grid.facing(margin)
            yield map(partial(Clue, self.name, line, origin=(margin,)), range(len(line) ** 2 + 1))

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        return [number_text(c.origin[0], self.token(c.value), c, bold=True) for c in clues]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for cell, (value, mark) in numbers_in(marks, self.letters).items():
            if line := grid.facing(cell):
                yield Found((Clue(self.name, line, value, origin=(cell,)),), (mark,))


OUTSIDE = OutsideNumbers()
