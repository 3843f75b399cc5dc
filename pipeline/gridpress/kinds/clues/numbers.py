"""Numbers that stand in cells: clues, and the given digits of an answer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid
from gridpress.model.kinds import CellKind, Found
from gridpress.model.letters import letter_of, value_of
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark, Role, Text, centre, centred_in

NUMBER = re.compile(r"[0-9]{1,6}")


def number_text(cell: Cell, value: Value, clue: Clue | None = None, bold: bool = False) -> Text:
    """A number in the middle of a cell, smaller if that is what it takes to fit."""
    text = "?" if value is None else str(value)
    size = 0.65 if len(text) < 3 else round(1.5 / len(text), 2)
    return Text(at=centre(cell), cells=(cell,), text=text, size=size, bold=bold, clue=clue)


def numbers_in(marks: Iterable[Mark], letters: str = "") -> dict[Cell, tuple[Value, Text]]:
    """The numbers and question marks that stand upright and alone in a cell or margin cell.

    Given letters, it finds those instead, each as the digit that it stands for.
    """
    by_cell: dict[Cell, list[Text]] = {}
    for mark in marks:
        if not isinstance(mark, Text) or mark.role is not Role.NUMBER or mark.angle:
            continue
        if cell := centred_in(mark.at):
            by_cell.setdefault(cell, []).append(mark)
    found: dict[Cell, tuple[Value, Text]] = {}
    for cell, (mark, *others) in by_cell.items():
        text = mark.text.strip()
        if letters:
            if not others and text.upper() in set(letters):
                found[cell] = value_of(text, letters), mark
        elif not others and (text == "?" or NUMBER.fullmatch(text)):
            found[cell] = None if text == "?" else int(text), mark
    return found


@dataclass(frozen=True)
class CellNumbers(CellKind):
    name: str
    bold: bool = False
    open: bool = True  # whether `?` is a clue
    letters: str = ""  # what is written for the numbers from 1 up, if not themselves

    def lettered(self, letters: str) -> "CellNumbers":
        return replace(self, letters=letters) if letters and self is GIVENS else self

    def token(self, value: Value) -> str:
        return letter_of(value, self.letters) if isinstance(value, int) else super().token(value)

    def parse(self, token: str) -> Value:
        if token == "?" and self.open:
            return None
        if self.letters:
            return value_of(token, self.letters)
        if not NUMBER.fullmatch(token):
            wanted = "a number, ? or ." if self.open else "a number or ."
            raise InputError(f"'{token[:20]}' is not a clue; write {wanted}")
        return int(token)

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(clue.cells) != 1:
            raise InputError(f"the {self.name} at {clue.place} must stand in exactly one cell")
        if not (clue.value is None and self.open) and (clue.number is None or clue.number < 0):
            raise InputError(f"the {self.name} at {clue.place} must be a number from 0 up")
        return clue

    def describe(self, clue: Clue) -> Message:
        return say(
            "clue.number", "the {value} at {cell}", value=self.token(clue.value), cell=clue.place
        )

    def candidates(self, puzzle: Puzzle) -> Iterator[Iterable[Clue]]:
        numbers = range(max(9, puzzle.grid.rows + puzzle.grid.cols))
        for cell in puzzle.board.cells:
            yield map(partial(Clue, self.name, (cell,)), numbers)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        token = self.lettered(puzzle.letters).token
        return [number_text(clue.cells[0], token(clue.value), clue, self.bold) for clue in clues]

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for cell, (value, mark) in numbers_in(marks, self.letters).items():
            if cell in grid and (self.open or value is not None):
                yield Found((Clue(self.name, (cell,), value),), (mark,))


NUMBERS = CellNumbers("number")
GIVENS = CellNumbers("given", bold=True, open=False)
