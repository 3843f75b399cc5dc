"""Small arrows in a cell, which point to what its digit counts. Together they are one clue."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import atan2, degrees, dist

from gridpress.draw.pictures import named
from gridpress.kinds.clues.variants.base import Symbol
from gridpress.kinds.clues.variants.cells import InCell
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Grid, Step
from gridpress.model.kinds import Found
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import GREY, Line, Mark, Pen, Point, Shape, Text, cell_at
from gridpress.model.turn import Turn

WAYS: dict[str, Step] = {
    "left": (0, -1), "up-left": (-1, -1), "up": (-1, 0), "up-right": (-1, 1),
    "right": (0, 1), "down-right": (1, 1), "down": (1, 0), "down-left": (1, -1),
}  # fmt: skip
"""Clockwise, in the order of the parts of the picture."""

_NAMES = tuple(WAYS)
_CHARACTERS = "←↖↑↗→↘↓↙", "⇦⬁⇧⬀⇨⬂⇩⬃", "⬅⬉⬆⬈➡⬊⬇⬋"
_PARTS = {"arrow_eight": _NAMES, "arrow_cross": _NAMES[::2] + _NAMES[1::2]}


def ways_of(clue: Clue) -> list[Step]:
    return [WAYS[name] for name in str(clue.value).split()]


def _spelt(names: Iterable[str]) -> str:
    return " ".join(sorted(set(names), key=_NAMES.index))


def _at_angle(angle: float) -> list[str]:
    eighths = round(angle / 45)
    return [_NAMES[(eighths + 4) % 8]] if abs(angle - 45 * eighths) < 5 else []


def _pointing(mark: Mark) -> tuple[Point, list[str]]:
    """Where a mark is, and which ways it points if it is an arrow."""
    if isinstance(mark, Line) and mark.head and len(mark.points) == 2 and dist(*mark.points) < 1:
        (x, y), (to_x, to_y) = mark.points
        return ((x + to_x) / 2, (y + to_y) / 2), _at_angle(degrees(atan2(to_y - y, to_x - x)))
    if isinstance(mark, Text) and not mark.angle:
        each = (zip(characters, _NAMES, strict=True) for characters in _CHARACTERS)
        return mark.at, [name for pairs in each for sign, name in pairs if sign == mark.text]
    if isinstance(mark, Shape) and mark.form == "arrow":
        return mark.at, _at_angle(mark.angle)
    if isinstance(mark, Shape) and not mark.angle:
        family, flags = named(mark.form) or ("", 0)
        if family in _PARTS and isinstance(flags, list):
            return mark.at, [name for name, on in zip(_PARTS[family], flags, strict=False) if on]
    return (0, 0), []


class CellArrows(InCell):
    """The value names the ways that they point, such as `up down-left`."""

    value_key = "pointing"
    valued = True
    sample = Clue("cell-arrow", ((0, 0),), "up right")

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        every = puzzle.of_kind(self.name)
        if sum(len(set(clue.cells) & set(each.cells)) for each in every) > len(clue.cells):
            raise self.fault(clue, "is listed twice; give all its arrows under one 'pointing'")
        if len({rule for each in every for rule in each.rules}) > 1:
            raise self.fault(clue, "would look like those of another rule; use one rule for all")
        return super().normalise(clue, puzzle)

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        names = str(clue.value).lower().replace(",", " ").split()
        if not names or not WAYS.keys() >= set(names):
            raise self.fault(clue, f"needs 'pointing', with one or more of: {' '.join(WAYS)}")
        return replace(clue, value=_spelt(names))

    def describe(self, clue: Clue) -> Message:
        return say("clue.cell-arrows", "the arrow cell {cell}", cell=clue.place)

    def turned(self, clues: Sequence[Clue], turn: Turn) -> Iterable[Clue]:
        name_of = {step: name for name, step in WAYS.items()}
        return [
            replace(clue, value=_spelt(name_of[turn.step(step)] for step in ways_of(clue)))
            for clue in super().turned(clues, turn)
        ]

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        """In grey, since they touch the digit."""
        for clue in clues:
            form = f"arrow_eight {[int(step in ways_of(clue)) for step in WAYS.values()]}"
            yield Symbol(form, 0.8, Pen(), GREY).on(clue.cells, clue)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """An arrow that stands on a side belongs to neither cell."""
        arrows: dict[Cell, dict[Mark, list[str]]] = {}
        for mark in marks:
            at, names = _pointing(mark)
            if names and cell_at(at) in grid and all(0.04 < value % 1 < 0.96 for value in at):
                arrows.setdefault(cell_at(at), {})[mark] = names
        for cell, own in arrows.items():
            value = _spelt(name for names in own.values() for name in names)
            yield Found((Clue(self.name, (cell,), value),), tuple(own))


CELL_ARROWS = CellArrows("cell-arrow", "cell-arrows", "")
