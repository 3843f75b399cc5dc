"""Cages that fill the grid, and their targets: a number, and the operation that makes it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from gridpress.kinds.clues.rooms import Rooms, room_at
from gridpress.model.clue import Clue, Compound, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.kinds import CellKind, Found
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark, Role, Text, cell_at

PLUS, MINUS, TIMES, DIVIDE = OPERATIONS = "+", "-", "x", "/"
HIDDEN = ""

_PRINTED = str.maketrans("-x/", "\N{MINUS SIGN}×÷")
_TYPED = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}×*X÷:", "---xxx//")
_TARGET = re.compile(r"([0-9]{1,12}) ?([-+x/?]?)")


@dataclass(frozen=True, slots=True)
class Target(Compound):
    number: int
    operation: str = HIDDEN

    def __str__(self) -> str:
        return f"{self.number}{self.operation}"

    @property
    def printed(self) -> str:
        return str(self).translate(_PRINTED)


def target_in(text: str) -> Target | None:
    found = _TARGET.fullmatch(text.strip().translate(_TYPED))
    return found and Target(int(found[1]), found[2].strip("?"))


def target_of(clue: Clue) -> Target:
    assert isinstance(clue.value, Target)
    return clue.value


class Targets(CellKind):
    """A target may be written anywhere in its cage. It settles in the cage's first cell."""

    name = "target"

    def parse(self, token: str) -> Value:
        if target := target_in(token):
            return target
        raise InputError(f"'{token[:20]}' is not a target; write one like 7+, 2-, 12x, 3/ or 5")

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(clue.cells) != 1:
            raise InputError(f"the target at {clue.place} must stand in exactly one cell")
        target, cage = self.parse(str(clue.value)), room_at(clue.cells[0], puzzle)
        assert isinstance(target, Target)
        inside = set(cage)
        for other in puzzle.of_kind(self.name):
            if other.cells != clue.cells and not inside.isdisjoint(other.cells):
                raise InputError(
                    f"the targets at {clue.place} and {other.place} are in one cage; "
                    "keep one, or check the map of cages"
                )
        return replace(
            clue, cells=(min(cage),), value=target if cage[1:] else Target(target.number)
        )

    def describe(self, clue: Clue) -> Message:
        said = say("clue.target", "the {target} cage at {cell}", cell=clue.place)
        return said(target=target_of(clue).printed)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            ((row, col),), text = clue.cells, target_of(clue).printed
            yield Text(
                role=Role.CORNER_TEXT,
                at=(col + 0.08, row + 0.17),
                cells=clue.cells,
                text=text,
                size=min(0.25, round(1.4 / len(text), 2)),
                bold=True,
                align="left",
                clue=clue,
            )

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Only in a top left corner: a number anywhere else may be a given digit or a note."""
        for mark in marks:
            if isinstance(mark, Text) and mark.role is Role.CORNER_TEXT and not mark.angle:
                cell, target = cell_at(mark.at), target_in(mark.text)
                if target and cell in grid and all(v % 1 < 0.4 for v in mark.at):
                    yield Found((Clue(self.name, (cell,), target),), (mark,))


class TargetCages(Rooms):
    """Rooms by another name. An entry of a list may give a cage together with its target."""

    other_keys = ("cages",)
    value_key = "target"

    def parse(self, token: str) -> Value:
        return TARGETS.parse(token)

    def pieces(self, clue: Clue) -> Iterable[Clue]:
        if clue.value is None:
            return (clue,)
        return replace(clue, value=None), Clue(TARGETS.name, clue.cells[:1], clue.value)


TARGETS = Targets()
TARGET_CAGES = TargetCages()
